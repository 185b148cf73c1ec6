"""The safe pile and the bold one, which take the deck's place in a lesson.

They hold about the same way forward for a player who is right on 9 safe cards in 10 and on 13 bold
ones in 20. A card goes straight back, so a pile never runs out.
"""

from functools import cache

from games.rules import shared
from games.rules.owl_deck import JOKER_SPAN, Card
from games.rules.owl_state import Position

SAFE: dict[Card, int] = {
    Card("sum", 2): 4,
    Card("sum", 3): 16,
    Card("number", 2): 2,
    Card("number", 3): 6,
    Card("story", 2): 2,
    Card("story", 3): 6,
    Card("hedgehog", 2): 1,
    Card("hedgehog", 3): 1,
    Card("joker", 1): 2,
}
BOLD: dict[Card, int] = {
    Card("sum", 4): 16,
    Card("sum", 5): 4,
    Card("number", 4): 6,
    Card("number", 5): 2,
    Card("story", 4): 8,
    Card("story", 5): 2,
    Card("joker", 6): 1,
    Card("bear", 0): 2,
}
DISTANCES = range(1, 11)
SOLUTIONS = 10


def deal(now: Position, seed: int, bold: bool) -> Card:
    """A card that some pawn can go by, so that a right answer always moves."""
    cards = _dealt_from(bold, now.settings.stories, frozenset(filter(now.moves, DISTANCES)))
    return cards[shared.chance(seed, f"draw {now.turns}", len(cards))]


def story_solution(now: Position, seed: int) -> int:
    """Not the card's distance, which the pile would give away."""
    return 1 + shared.chance(seed, f"story {now.turns}", SOLUTIONS)


@cache
def _dealt_from(bold: bool, stories: bool, playable: frozenset[int]) -> tuple[Card, ...]:
    pile = [
        card
        for card, copies in (BOLD if bold else SAFE).items()
        if stories or card.kind != "story"
        for _ in range(copies)
    ]
    cards = tuple(card for card in pile if _can_be_played(card, playable))
    if any(card.asks for card in cards):
        return cards
    return tuple(_fitted(card, playable) for card in pile if card.asks)  # The baskets are near.


def _can_be_played(card: Card, playable: frozenset[int]) -> bool:
    span = JOKER_SPAN if card.kind == "joker" else 1
    return card.kind == "bear" or not playable.isdisjoint(range(card.value, card.value + span))


def _fitted(card: Card, playable: frozenset[int]) -> Card:
    nearest = min(
        sorted(playable), key=lambda distance: abs(distance - card.value), default=card.value
    )
    return card._replace(value=nearest)
