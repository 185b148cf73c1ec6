"""Put a table into each state that a tablet can show, without playing up to it over HTTP."""

from random import Random

from games import questions
from games.models import Table
from games.tables import writing
from quizzes.curriculum.registry import generate
from quizzes.delivery import asking
from quizzes.models import OpenQuestion, Outcome, Source


def wind_to(table, reached, *, seat=0):
    """Play on the rules alone until `reached(position)` on this seat's turn, and store that."""
    with writing(table.pk) as sitting:
        rules, rng = sitting.rules, Random(1)
        for seed in range(1, 200):
            state = rules.start(len(sitting.seats), sitting.table.options, seed)
            while (turn := rules.turn(state)) is not None:
                if turn == seat and reached(state.position):
                    break
                state = rules.apply(state, rules.computer_action(state, turn, rng, 0.8)).state
            if reached(state.position):
                break
        else:
            raise AssertionError("No game got there.")
        OpenQuestion.objects.all().delete()
        sitting.state, sitting.changed = state, True
        sitting.table.first_seat, sitting.table.along_open = 0, []
        sitting.table.growth, sitting.table.finished_at = state.position.turns // 2, None
        questions.open_questions(sitting)


def reword(pupil, question):
    """Swap the pupil's open question for this one."""
    old = OpenQuestion.objects.get(pupil=pupil)
    old.delete()
    return asking.ask(pupil, question, place=old.place, source=old.source, assignment=None)


def longest_of(skill):
    made = (generate(skill, Random(seed)) for seed in range(12))
    return max(made, key=lambda one: len(one.prompt().text) + 10 * len(one.prompt().options))


def holding(kind, phase):
    return lambda now: now.turns > 16 and now.phase == phase and now.card.kind == kind


def answered(pupil, question, right):
    asked = asking.ask(pupil, question, place="scene", source=Source.GAME, assignment=None)
    entry = question.right_entry() if right else question.wrong_entry()
    return f"?answer={asking.record(asked, Outcome.RIGHT if right else Outcome.WRONG, entry).key}"


def months_scenes(table, pupil):
    """Yields each scene's name, and what to add to the table's address to see it from seat 0."""
    yield "tour", "?tour"
    yield "youngest", ""
    wind_to(table, lambda now: now.turns > 30 and now.phase == "roll" and now.mover.days)
    yield "roll", ""
    yield "miss", answered(pupil, longest_of("month-to-number"), right=False)
    wind_to(table, lambda now: now.turns > 20 and len(now.paths) > 2 and now.phase == "move")
    yield "fork", ""
    wind_to(table, lambda now: now.turns > 8 and now.phase == "claim" and now.mover.loose)
    yield "claim", ""
    wind_to(table, lambda now: now.phase == "question" and now.mover.field == "29")
    yield "announce", ""
    reword(pupil, longest_of("number-to-month"))
    yield "calendar", ""
    wind_to(table, lambda now: now.phase == "decide" and now.mover.may_end)
    yield "end-now", ""
    wind_to(table, lambda now: now.turns > 12 and now.phase == "roll", seat=2)
    yield "watching", ""
    yield from _endings(table)


def owl_scenes(table, pupil):
    yield "tour", "?tour"
    wind_to(table, lambda now: now.turns > 30 and now.phase == "draw" and now.can_bring_in)
    yield "draw", ""
    yield "miss", answered(pupil, longest_of("sub-20-cross"), right=False)
    for kind in ("sum", "number", "story"):
        wind_to(table, holding(kind, "question"))
        if kind == "story":
            reword(pupil, longest_of("story-compare-referent"))
        yield kind, ""
    reword(pupil, longest_of("weekday-before-after"))
    yield "words", ""
    for kind, phase in (("joker", "joker"), ("hedgehog", "move"), ("bear", "move")):
        wind_to(table, holding(kind, phase))
        yield kind, ""
    wind_to(table, lambda now: now.phase == "move" and len(now.moves(now.distance)) > 1)
    yield "which-pawn", ""
    wind_to(table, holding("sum", "question"), seat=2)
    yield "along", ""
    wind_to(table, holding("hedgehog", "move"), seat=2)
    yield "watching", ""
    Table.objects.filter(pk=table.pk).update(paused=True)
    yield "paused", ""
    Table.objects.filter(pk=table.pk).update(paused=False)
    yield from _endings(table)
    Table.objects.filter(pk=table.pk).update(options=table.options | {"together": True})
    wind_to(table, lambda now: now.phase == "draw" and now.side != now.seat)
    yield "helping", ""
    wind_to(table, lambda now: now.phase == "over")
    yield "won-together", ""


def _endings(table):
    wind_to(table, lambda now: now.phase == "over")
    yield "won", ""


# Options that bring up every control.
SCENES = {
    "months": (months_scenes, {"must_claim": True}),
    "owl": (owl_scenes, {"pawns": 4, "stories": True, "must_read": True, "two_on_path": False}),
}
