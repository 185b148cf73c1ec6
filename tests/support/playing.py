"""Start lessons, and play tables as a tablet would: by their pages' own forms."""

import random
import re
from datetime import timedelta

import httpx
from bs4 import BeautifulSoup

from games import adults, lessons, ticker
from games.models import Table
from games.registry import GAMES
from games.tables import read_sitting
from groundwork import clock
from quizzes.models import Answer, OpenQuestion, Outcome
from quizzes.models.answers import first_key, second_key

CONTROL = re.compile(r"<(?:input|button)\s[^>]*>")


def start_lesson(teacher, seating, game="owl", preset="lesson", *, minutes=30, **plan):
    """`seating` is tables, of tablets, of pupils: `[[[pia], [pat]]]`."""
    fields = {"options": {}, "topic": "", "question_set": None, "carry_on": False} | plan
    tablets = sum(len(table) for table in seating)
    return lessons.start_lesson(
        teacher,
        seating[0][0][0].school_class,
        lessons.Plan(
            GAMES[game], preset, minutes=minutes, tablets=tablets, seating=seating, **fields
        ),
    )


def start_table(teacher, tablets, game="owl", preset="lesson", *, seed=1, **plan):
    """One table with a known seed. `tablets` is `[[pia], [pat]]`, or `[[pia, pat]]` to share."""
    table = start_lesson(teacher, [tablets], game, preset, **plan).tables.get()
    return reseed(table, seed)


def reseed(table, seed):
    rules = GAMES[table.game].rules
    table.seed = seed
    table.state = rules.dump(rules.start(table.seats.count(), table.options, seed))
    table.save()
    return table


def sitting_at(table):
    return read_sitting(Table.objects.get(pk=table.pk))


def entry_for(key, right):
    """What to send for an open question; None if it has gone meanwhile."""
    asked = OpenQuestion.objects.filter(key=key).first()
    if asked is None and (table := Table.objects.filter(adults_question__key=key).first()):
        asked = adults.open_question(read_sitting(table))
    if asked is None:
        return None
    wrong_entry = getattr(asked.question, "wrong_entry", None)
    return list(wrong_entry() if wrong_entry and not right else asked.question.right_entry())


def rights_at_either_try():
    """What the tables' trees have grown by."""
    return sum(answer.last_try().outcome == Outcome.RIGHT for answer in Answer.objects.all())


def let_computers_move():
    """For tests with no server, whose ticker would do this."""
    with clock.frozen_at(clock.now() + timedelta(seconds=5)):
        ticker.advance_due_tables()


class Player:
    """One tablet at one table. `client` is Django's test client or an httpx one."""

    def __init__(self, client, table, *, accuracy=0.8, seed=0):
        self.client = client
        self.path = f"/tables/{getattr(table, 'pk', table)}/"
        self.token = None
        self.accuracy = accuracy
        self.rng = random.Random(seed)
        self.confirmed = {}  # Question key: whether the first answer was right.

    def look(self, *, whole=True):
        """The page, or only the regions that change."""
        return BeautifulSoup(self._get(whole), "html.parser")

    def controls(self):
        """Only the inputs and buttons, as parsing a board takes longer than serving it."""
        tags = CONTROL.findall(self._get(whole=self.token is None))
        return BeautifulSoup("".join(tags), "html.parser")

    def _get(self, whole):
        response = self.client.get(self.path, headers={} if whole else {"HX-Request": "true"})
        assert response.status_code == 200, response.status_code
        return response.text

    def next_form(self, page=None):
        """The address and fields of what this tablet would send now, or None."""
        page = page or self.controls()
        if field := page.select_one("[name=csrfmiddlewaretoken]"):
            self.token = {"csrfmiddlewaretoken": field["value"]}
        actions = [button["value"] for button in page.select("button[name=action]")]
        reading = [action for action in actions if ":read:" in action]
        if (question := page.select_one("[name=question]")) and not reading:
            right = self.rng.random() < self.accuracy
            if (entry := entry_for(question["value"], right)) is None:
                return None
            fields = {"question": question["value"], "entry": entry, "heard": "1", "right": right}
            return f"{self.path}answer/", self.token | fields
        if not actions:
            return None
        keen = [action for action in actions if action.split(":")[1] in ("claim", "fit", "end")]
        step = page.select_one("[name=step]")["value"]
        action = self.rng.choice(reading or keen or actions)
        return f"{self.path}move/", self.token | {"step": step, "action": action}

    def send(self, address, fields):
        return BeautifulSoup(self.post(address, fields), "html.parser")

    def post(self, address, fields):
        headers = {"HX-Request": "true"}
        if isinstance(self.client, httpx.Client):
            response = self.client.post(address, data=fields, headers=headers)
        else:
            response = self.client.post(address, fields, headers=headers)
        assert response.status_code == 200, response.status_code
        reply, key = response.text, fields.get("question", "f")
        is_taken = "data-feedback=" in reply or f'value="{second_key(key)}"' in reply
        if is_taken and key == first_key(key):
            self.confirmed.setdefault(key, fields["right"])
        return reply

    def play(self):
        """Do one thing. False if there was nothing to do."""
        form = self.next_form()
        if form:
            self.post(*form)
        return bool(form)


def play_until(players, done, *, limit=3000, idle=let_computers_move):
    """Each tablet in turn does one thing, until `done()`."""
    for _ in range(limit):
        played = False
        for player in players:
            if done():
                return
            played |= player.play()
        if not played:
            idle()
    raise AssertionError("The game did not get there.")


def play_to_the_end(table, players, **options):
    finished = Table.objects.filter(pk=table.pk, finished_at__isnull=False)
    play_until(players, finished.exists, **options)
    table.refresh_from_db()
