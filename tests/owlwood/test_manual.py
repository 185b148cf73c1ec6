"""The manual keeps up with what can be typed, and its links lead somewhere."""

import json
import re

import pytest
from django.core.management import get_commands

from scripts.translations import FOLDERS
from tests.support.servers import CHECKOUT

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").rglob("*.md"))]


def test_every_command_has_its_section():
    own = {name for name, app in get_commands().items() if not app.startswith("django")}
    manual = (CHECKOUT / "docs/administrators/commands.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^## `(\w+)`", manual, re.MULTILINE)) == own


def test_every_environment_variable_has_its_row():
    paths = [path for folder in FOLDERS for path in (CHECKOUT / folder).rglob("*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in paths)
    manual = (CHECKOUT / "docs/administrators/server.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(OWLWOOD_\w+)`", manual, re.MULTILINE)
    assert set(rows) == set(re.findall(r'"(OWLWOOD_\w+)"', source))


def prose_of(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose_of(page))
    named = re.findall(r'<a id="([\w-]+)"', prose_of(page))
    return {*named, *(re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings)}


def broken_links(page):
    prose = re.sub(r"`[^`\n]*`", "", prose_of(page))
    for link in re.findall(r'(?:\]\(|\b(?:src|href)=")([^\s)"]+)', prose):
        if re.match(r"\w+:", link):
            continue
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(CHECKOUT)))
def test_every_relative_link_and_anchor_resolves(page):
    assert list(broken_links(page)) == []


def test_a_broken_link_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text('# It\'s here\n[a](#its-here) [b](page.md#gone) [c](no.md) <img src="no.png">')
    assert list(broken_links(page)) == ["page.md#gone", "no.md", "no.png"]


def test_the_first_releases_addresses_still_lead_somewhere():
    listed = json.loads((CHECKOUT / "tests/releases/manual-0.1.0.json").read_text("utf-8"))
    gone = {path: set(had.split()) - anchors_of(CHECKOUT / path) for path, had in listed.items()}
    assert not any(gone.values()), gone


def test_teachers_pages_hold_no_slugs_paths_or_settings():
    technical = re.compile(r"OWLWOOD_|\w\.py\b|benchmark|\b(?:quizzes|games|classroom)/|`\w+-\w")
    pages = (CHECKOUT / "docs/teachers").glob("*.md")
    assert [page.name for page in pages if technical.search(prose_of(page))] == []
