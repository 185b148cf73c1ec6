import json
import sqlite3
import subprocess
import sys
from contextlib import closing

from benchmarks.classroom_load.product import CHECKOUT, Product


def test_a_small_class_plays_both_games_and_loses_nothing():
    flags = ["--pupils", "6", "--seconds", "1.5", "--json"]
    command = [sys.executable, CHECKOUT / "benchmarks" / "classroom.py", *flags]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stderr
    result = json.loads(done.stdout)
    assert (result["errors"], result["errors_by_kind"], result["lost"]) == (0, {}, 0)
    assert result["confirmed"] > result["quiz"]["answers"] > 0
    assert {"answers_per_s", "p50_ms", "p95_ms", "cpu_ms_per_answer"} <= set(result["quiz"])
    assert {"actions_per_s", "p95_ms", "cpu_ms_per_action", "update_p95_ms"} <= set(result["games"])
    assert sum(map(bool, result["quiz"]["strands"].values())) == 6
    assert 0 < result["quiz"]["figure_share"] < 1
    assert {"turned_away", "waited", "recovered_s"} <= set(result["quiz"]) & set(result["games"])
    assert {"sign_in_all_s", "rss_mb", "floor_cpu_ms", "scripts_and_styles_kb"} <= set(result)


def test_an_answer_is_lost_unless_it_is_stored_once_as_it_was_confirmed():
    stored = [("kept", 1, "right"), ("changed", 1, "wrong"), *[("twice", 1, "right")] * 2]
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("CREATE TABLE quizzes_answer (key, pupil_id, outcome)")
        database.executemany("INSERT INTO quizzes_answer VALUES (?, ?, ?)", stored)
        product = Product(None, 0, database, None, [])
        confirmed = dict.fromkeys(["kept", "changed", "twice", "missing"], (1, "right"))
        assert product.count_lost(confirmed) == 3
