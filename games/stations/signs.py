"""What pupils know a group by. No fruit is ahead of another, so none tells who needs help."""

from typing import NamedTuple

from django.utils.translation import pgettext_lazy

FRUITS = (
    ("red-apple", pgettext_lazy("group", "Apples")),
    ("pear", pgettext_lazy("group", "Pears")),
    ("grapes", pgettext_lazy("group", "Grapes")),
    ("tangerine", pgettext_lazy("group", "Oranges")),
    ("watermelon", pgettext_lazy("group", "Watermelons")),
    ("blueberries", pgettext_lazy("group", "Blueberries")),
    ("pineapple", pgettext_lazy("group", "Pineapples")),
    ("cherries", pgettext_lazy("group", "Cherries")),
    ("kiwifruit", pgettext_lazy("group", "Kiwis")),
    ("strawberry", pgettext_lazy("group", "Strawberries")),
    ("lemon", pgettext_lazy("group", "Lemons")),
    ("coconut", pgettext_lazy("group", "Coconuts")),
)


class Sign(NamedTuple):
    number: int

    @property
    def picture(self) -> str:
        return FRUITS[self.number % len(FRUITS)][0]

    @property
    def title(self) -> str:
        lap, place = divmod(self.number, len(FRUITS))
        return f"{FRUITS[place][1]} {lap + 1}" if lap else str(FRUITS[place][1])
