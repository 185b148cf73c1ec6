"""The manual keeps up with what can be typed."""

import re

from django.core.management import get_commands

from scripts.translations import FOLDERS
from tests.support.servers import CHECKOUT


def test_every_command_has_its_section():
    own = {name for name, app in get_commands().items() if not app.startswith("django")}
    manual = (CHECKOUT / "docs/commands.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^## `(\w+)`", manual, re.MULTILINE)) == own


def test_every_environment_variable_has_its_row():
    paths = [path for folder in FOLDERS for path in (CHECKOUT / folder).rglob("*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in paths)
    manual = (CHECKOUT / "docs/server.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(OWLWOOD_\w+)`", manual, re.MULTILINE)
    assert set(rows) == set(re.findall(r'"(OWLWOOD_\w+)"', source))
