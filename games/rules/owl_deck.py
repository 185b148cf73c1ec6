"""The cards of Don't Be Cross, Owl!

A pile is how many of each card it holds. Drawing one of them by chance is a shuffle, and leaves
no order to store or to keep secret.
"""

from bisect import bisect_right
from itertools import accumulate
from typing import Literal, NamedTuple


class Card(NamedTuple):
    kind: Literal["number", "sum", "story", "joker", "hedgehog", "bear"]
    value: int  # How far it moves; a joker's lowest value.

    @property
    def asks(self) -> bool:
        return self.kind in ("number", "sum", "story")

    @property
    def face(self) -> "Card":
        """What may be seen before it is answered: a story's distance is its solution."""
        return self._replace(value=0) if self.kind == "story" else self


JOKER_SPAN = 5
COPIES: dict[Card, int] = {
    **{Card("number", value): 2 for value in range(1, 11)},
    **{Card("sum", value): 10 for value in range(1, 6)},
    **{Card("story", value): 2 for value in range(1, 11)},
    Card("joker", 1): 2,
    Card("joker", 6): 2,
    Card("hedgehog", 2): 2,
    Card("hedgehog", 3): 2,
    Card("bear", 0): 2,
}
CARDS = tuple(COPIES)

Pile = tuple[int, ...]


def full_pile(stories: bool) -> Pile:
    return tuple(count if stories or card.kind != "story" else 0 for card, count in COPIES.items())


def take(pile: Pile, depth: int) -> tuple[Card, Pile]:
    """The card that lies so deep in the pile, and the pile without it."""
    index = bisect_right(list(accumulate(pile)), depth)
    return CARDS[index], (*pile[:index], pile[index] - 1, *pile[index + 1 :])
