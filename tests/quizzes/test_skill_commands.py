import json
import re
from io import StringIO

import pytest
from bs4 import BeautifulSoup
from django.core.management import CommandError, call_command

from quizzes.curriculum.registry import SKILLS
from quizzes.management.commands import skills


def run(*arguments):
    """With no database: these tests have none, and any query would fail."""
    printed = StringIO()
    call_command(*arguments, "--json", stdout=printed)
    return json.loads(printed.getvalue())


def test_skills_gives_each_ones_strand_order_and_mistakes():
    listed = run("skills")
    rows = {row["slug"]: row for row in listed["skills"]}
    assert (list(listed), list(rows)) == (["skills"], list(SKILLS))
    assert [rows["add-10"][key] for key in ("strand", "age", "after")] == ["sums", 5, ["read-10"]]
    assert "subtracted-instead" in rows["add-10"]["mistakes"]
    assert "carry-dropped" not in rows["add-10"]["mistakes"]
    assert "clock-half-to" in rows["clock-set-half"]["mistakes"]


@pytest.mark.parametrize(("country", "count"), [("england", 129), ("poland", 26), ("slovenia", 32)])
def test_every_objective_has_skills_or_says_why(country, count, monkeypatch):
    monkeypatch.setattr(skills, "mistakes_in", lambda slug: [])  # Slow, and tested above.
    rows = run("skills", f"--country={country}")["objectives"]
    assert len({row["id"] for row in rows}) == count
    assert all(bool(row["skills"]) != bool(row.get("why")) for row in rows)
    assert {slug for row in rows for slug in row["skills"]} <= set(SKILLS)


def test_samples_come_with_their_key_and_repeat_with_their_seed():
    arguments = ("sample_questions", "add-10", "clock-read-half", "--count=3", "--seed=1")
    questions = run(*arguments, "--language=pl", "--country=england")["questions"]
    assert questions == run(*arguments, "--language=pl", "--country=england")["questions"]
    assert [each["skill"] for each in questions] == ["add-10"] * 3 + ["clock-read-half"] * 3
    for each in questions[:3]:
        assert sum(map(int, re.findall(r"[0-9]+", each["display"]))) == int(each["solution"])
        assert (each["control"], each["options"], each["figure"]) == ("keypad", [], None)
    for each in questions[3:]:
        assert each["solution"] in each["options"]
        assert each["figure"].startswith("Zegar.")


def test_the_page_needs_no_server_and_holds_the_keys_questions(tmp_path):
    path = tmp_path / "page.html"
    key = run("sample_questions", "story-whole", "clock-set-hour", "--count=2", f"--html={path}")
    page = path.read_text(encoding="utf-8")
    texts = [each.text for each in BeautifulSoup(page, "html.parser").select(".question__text")]
    assert texts == [each["text"] for each in key["questions"]]
    assert not re.search(r"""(src|href)="(?!data:)|url\("(?!data:)""", page)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add-1"], "Did you mean add-10?"),
        (["add-10", "--count=0"], "--count"),
        (["add-10", "--html=/no/such/folder/page.html"], "Cannot write --html"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(CommandError, match=re.escape(cause)):
        run("sample_questions", *arguments)
