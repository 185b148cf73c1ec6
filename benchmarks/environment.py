"""Lets a benchmark be started with any Python, as `scripts/test` can."""

import importlib.util
import sys
from pathlib import Path


def enter() -> None:
    """Put the checkout first in the path, and start again in `.venv` if packages are missing."""
    # First, or `benchmarks/classroom.py` would be taken for the `classroom` package.
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    from scripts import bootstrap

    if not all(map(importlib.util.find_spec, ("django_htmx", "orjson", "psutil"))):
        python = bootstrap.prepare(for_development=True)
        if Path(sys.prefix) != bootstrap.VENV:
            bootstrap.hand_over([python, *sys.argv])
