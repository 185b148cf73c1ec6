import json

import pytest
from django.core.management import CommandError, call_command

from quizzes.progress import attempt_files
from tests.support.servers import run_command

HEADER = "pupil,skill,item,correct\n"
CLEAN = HEADER + "Łucja,add,1+2,1\nŽan,add,1+2,0\nŁucja,add,2+2,1\nŽan,sub,3-1,0\nŽan,add,2+2,1\n"


@pytest.fixture(params=["short", "long"])
def evaluate(request, tmp_path, capsys, monkeypatch):
    """A long file is read another way."""
    if request.param == "long":
        monkeypatch.setattr(attempt_files, "SHORT_LINES", 0)

    def run(content, *flags):
        path = tmp_path / "answers.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        call_command("evaluate_model", path, "--json", *flags)
        return json.loads(capsys.readouterr().out)

    return run


def test_it_prints_only_json_and_needs_no_database(tmp_path):
    (tmp_path / "answers.csv").write_text(CLEAN, encoding="utf-8")
    result = run_command(
        "evaluate_model", tmp_path / "answers.csv", "--json", OWLWOOD_DATA_DIR=tmp_path / "data"
    )
    assert list(json.loads(result.stdout)) == ["answers", "auc", "log_loss", "ece"]
    assert not (tmp_path / "data").exists()


def test_score_from_learns_from_the_rows_that_it_does_not_score(evaluate):
    rows = "a,s,x,1\n" * 5
    late = evaluate(HEADER + rows, "--score-from", "4")
    assert (late["answers"], late["auc"]) == (1, None)
    assert late["log_loss"] < evaluate(HEADER + rows)["log_loss"]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", ";").encode("cp1250"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ", ").replace("\n", "\n\n"),
        CLEAN.replace(",1\n", ",TRUE\n").replace(",0\n", ",0.0\n"),
        "Answers of 1A\n\n" + CLEAN.replace(HEADER, "Pupil,Skill,Item,Correct\n") + ",,,\n",
        "\n".join(",".join(reversed(line.split(","))) for line in CLEAN.splitlines()),
        CLEAN.replace("Žan,sub", HEADER + "Žan,sub"),
    ],
)
def test_a_file_as_people_save_it_scores_like_the_clean_one(evaluate, saved):
    assert evaluate(saved) == evaluate(CLEAN)


@pytest.mark.parametrize(
    ("content", "flags", "cause"),
    [
        ("", [], "empty|header lacks"),
        (HEADER, [], "no graded answers"),
        ("pupil,skill,correct\na,s,1\n", [], "header lacks item"),
        ("pupil,skill,item,correct,correct\na,s,x,1,0\n", [], "two columns named correct"),
        (HEADER + "a,s,x,1\na,s,x,0.5\n", [], "Row 3: correct must be 1 or 0, not '0.5'"),
        (HEADER + "a,s,x,1\na,s\n", [], "Row 3"),
        (HEADER + ",s,x,1\n", [], "Row 2 names no pupil"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" * 9, [], "answers.csv"),
        (CLEAN, ["--score-from", "5"], "--score-from 5"),
        (CLEAN, ["--score-from=-1"], "--score-from"),
    ],
)
def test_bad_input_is_named(evaluate, content, flags, cause):
    with pytest.raises(CommandError, match=cause):
        evaluate(content, *flags)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"gone\.csv: The file cannot be opened"):
        call_command("evaluate_model", tmp_path / "gone.csv")
