"""Go on with a stored school: `python -m tests.releases.resume RELEASE_FOLDER [BACKUP]`.

A process of its own, as the school's data folder and database are settings.
"""

import hashlib
import json
import sys
from datetime import datetime
from pathlib import Path

import django

django.setup()

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.test import Client

from games.lessons import fitted_options
from games.models import Table
from games.replay import replay
from groundwork import backups, clock, database
from quizzes.models import Answer, OpenQuestion, Outcome
from tests.support.playing import Player, play_until
from tests.support.questions import send


def holding(card):
    tablet = Client()
    assert tablet.post(card).status_code == 302, card
    return tablet


def check_games(tables):
    for stored in tables:
        table = Table.objects.get(pk=stored["id"])
        assert (table.step, table.finished_at) == (stored["step"], None)
        assert replay(table) == table.state
        if table.lesson:  # Its rematches and later tables have the rules that it had.
            later = fitted_options(table.lesson, table.seats.count())
            added = {name: later[name] for name in later.keys() - table.options.keys()}
            assert added.pop("path", 40) == 40
            assert not any(added.values()), added
        players = [Player(holding(card), table) for card in stored["cards"]]
        play_until(players, table.actions.filter(step__gt=table.step + 5).exists, limit=100)
        table.refresh_from_db()
        assert replay(table) == table.state


def check_quiz(quiz):
    tablet = holding(quiz["card"])
    assert tablet.get(quiz["path"]).status_code == 200
    answers = Answer.objects.filter(assignment=quiz["id"], outcome=Outcome.RIGHT)
    right_before = answers.count()
    for _ in range(quiz["left"]):
        send(tablet, quiz["path"], OpenQuestion.objects.get(assignment=quiz["id"]))
    assert answers.count() == right_before + quiz["left"]
    assert not OpenQuestion.objects.filter(assignment=quiz["id"]).exists()


def check_questions(solutions):
    """Each still loads, and has the answer that it had."""
    for answer in Answer.objects.filter(key__in=solutions):
        assert answer.question.solution() == solutions[answer.key], answer.content


def check_adults(expected):
    PBKDF2PasswordHasher.iterations = 1000  # As stored, so that no slow hash is made afresh.
    browsers = {username: Client() for username in expected["pages"]}
    for username, browser in browsers.items():
        fields = {"username": username, "password": expected["password"]}
        assert browser.post("/sign-in/", fields).status_code == 302, username
        for path, words in expected["pages"][username].items():
            assert words in browser.get(path, follow=True).text, path
    picture = browsers["tess"].get(expected["quiz"]["picture"]).getvalue()
    assert hashlib.sha256(picture).hexdigest() == expected["quiz"]["picture_sha256"]


def main(release, backup=None):
    expected = json.loads(Path(release, "expected.json").read_text(encoding="utf-8"))
    if backup:
        backups.restore(Path(backup))
    database.migrate()
    assert dict(Answer.objects.values_list("key", "outcome")) == expected["answers"]
    check_questions(expected.get("solutions", {}))
    with clock.frozen_at(datetime.fromisoformat(expected["made_at"])):
        check_adults(expected)
        check_games(expected["tables"])
        check_quiz(expected["quiz"])
    print("Resumed.")


if __name__ == "__main__":
    main(*sys.argv[1:])
