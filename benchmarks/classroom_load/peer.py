"""Kolibri, measured by a script that is kept beside the checkout."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.classroom_load.product import CHECKOUT, BenchmarkError

SCRIPT = CHECKOUT.parent / "shared" / "bench" / "peer_kolibri.py"


def check_script() -> None:
    if not SCRIPT.is_file():
        raise BenchmarkError(f"--peer needs {SCRIPT}, which is not there.")


def measure(learners: int, venv: Path | None) -> dict[str, Any]:
    flags = ["--learners", str(learners), *(["--venv", str(venv)] if venv else [])]
    done = subprocess.run([sys.executable, SCRIPT, *flags], stdout=subprocess.PIPE)
    if done.returncode:
        raise BenchmarkError(f"--peer: {SCRIPT.name} failed.")
    return json.loads(done.stdout)


def ratios(ours: dict[str, Any], peer: dict[str, Any]) -> dict[str, float]:
    """Owlwood's figure over Kolibri's, which is the median of its rounds of answers."""
    answers = {
        key: median(one_round[key] for one_round in peer["answers"])
        for key in ("cpu_ms", "per_s", "p95_ms")
    }
    pairs = {
        "cpu_ms_per_answer": (ours["quiz"]["cpu_ms_per_answer"], answers["cpu_ms"]),
        "answers_per_s": (ours["quiz"]["answers_per_s"], answers["per_s"]),
        "p95_ms": (ours["quiz"]["p95_ms"], answers["p95_ms"]),
        "cpu_ms_per_action": (ours["games"]["cpu_ms_per_action"], answers["cpu_ms"]),
        "sign_in_all_s": (ours["sign_in_all_s"], peer["sign_in_name_only"]["wall_s"]),
        "rss_mb": (ours["rss_mb"], peer["loaded_rss_mb"]),
    }
    return {key: round(mine / theirs, 2) for key, (mine, theirs) in pairs.items()}
