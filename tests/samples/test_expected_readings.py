import json
from collections import Counter

import pytest

from tests.support.files import SAMPLES, run_json

EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.startswith("questions/")])
def test_a_question_file_reads_as_expected(name):
    printed = run_json("import_questions", SAMPLES / name, "--dry-run")
    questions = printed["questions"]
    assert EXPECTED[name] == {
        "questions": len(questions),
        "skipped": len(printed["skipped"]),
        "kinds": Counter(question["kind"] for question in questions),
        "first": questions[0],
    }


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.startswith("rosters/")])
def test_a_class_list_reads_as_expected(name):
    pupils = run_json("import_roster", SAMPLES / name, "--dry-run")["pupils"]
    first = {"given": pupils[0]["given"], "family": pupils[0]["family"]}
    assert EXPECTED[name] == {"pupils": len(pupils), "first": first}
