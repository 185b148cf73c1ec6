"""A teacher's set as a deck: each pupil goes through all of it, in an order of their own."""

import math
from random import Random

from quizzes.authored import AuthoredQuestion
from quizzes.models import SetQuestion
from quizzes.progress.knowledge import Knowledge
from quizzes.progress.plan import Plan


def draw(
    set_id: int, pupil_id: int, knowledge: Knowledge, plan: Plan, day: int
) -> AuthoredQuestion | None:
    """A missed card that is due, or else the next one. None if the set is empty."""
    cards = SetQuestion.objects.filter(question_set_id=set_id).order_by("pk")
    if plan.deck != set_id:
        plan.deck, plan.cards_drawn, plan.cards = set_id, 0, {}
    due = [plan.cards[each.item] for each in knowledge.due_returns(day) if each.item in plan.cards]
    card = cards.filter(pk__in=due).first() if due else None
    if card is None:
        size = cards.count()
        if not size:
            return None
        place = _place(plan.cards_drawn, size, Random(f"{pupil_id} {set_id}"))
        # Counting along the index, not the rows, keeps a draw from a large set quick.
        card = cards.filter(pk__in=cards.values("pk")[place : place + 1]).first()
        plan.cards_drawn += 1
    if card is None:
        return None
    question = AuthoredQuestion.from_json(card.content)
    may_return = {each.item for each in knowledge.returns}
    plan.cards = {item: pk for item, pk in plan.cards.items() if item in may_return}
    plan.cards[question.item("")] = card.pk
    return question


def _place(drawn: int, size: int, rng: Random) -> int:
    """Steps that share no factor with the deck's size reach every card before any comes again."""
    step = rng.randint(1, size)
    while math.gcd(step, size) != 1:
        step += 1
    return (rng.randrange(size) + drawn * step) % size
