"""Records by name that stay packed as text until one is asked for.

A pupil can have hundreds, and an answer needs a few. The text is a line of JSON with the names,
then a line with each record's values.
"""

from bisect import bisect_right
from collections.abc import Callable, ItemsView, Iterator, Mapping, MutableMapping
from functools import cached_property
from typing import Any, TypeVar

import orjson

Record = TypeVar("Record")


def pack(values: Mapping[str, Any]) -> str:
    return b"\n".join(map(orjson.dumps, (list(values), *values.values()))).decode()


class Shelf(MutableMapping[str, Record]):
    """`at_hand` holds what was added or looked up, which is all that can differ from the text."""

    def __init__(self, make: Callable[..., Record], text: str, at_hand: dict[str, Record]) -> None:
        self._make, self._text, self.at_hand = make, text, at_hand

    @cached_property
    def _lines(self) -> dict[str, str]:
        names, *lines = self._text.split("\n")
        return dict(zip(orjson.loads(names), lines, strict=True))

    def get(self, name: str, default: Any = None) -> Any:
        record = self.at_hand.get(name)
        if record is None and (line := self._lines.get(name)):
            record = self.at_hand[name] = self._make(*orjson.loads(line))
        return default if record is None else record

    def items(self) -> ItemsView[str, Record]:
        """Unpacks them all in one go."""
        if self._text:
            names, *rows = orjson.loads("[" + self._text.replace("\n", ",") + "]")
            unpacked = {name: self._make(*row) for name, row in zip(names, rows, strict=True)}
            self.at_hand, self._text, self._lines = unpacked | self.at_hand, "", {}
        return self.at_hand.items()

    def above(self, least: int, key: Callable[[Record], int]) -> dict[str, None]:
        """The names whose key is greater. They were packed in its order, and it never falls."""
        names, lines = list(self._lines), list(self._lines.values())
        first = bisect_right(lines, least, key=lambda line: key(self._make(*orjson.loads(line))))
        lately = [name for name, record in self.at_hand.items() if key(record) > least]
        return dict.fromkeys(names[first:] + lately)

    def __getitem__(self, name: str) -> Record:
        record: Record | None = self.at_hand.get(name) or self.get(name)
        if record is None:
            raise KeyError(name)
        return record

    def __setitem__(self, name: str, record: Record) -> None:
        self.at_hand[name] = record

    def __delitem__(self, name: str) -> None:
        raise TypeError("Only a rebuild drops a record.")

    def __contains__(self, name: object) -> bool:
        return name in self.at_hand or name in self._lines

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines | self.at_hand)

    def __len__(self) -> int:
        return len(self._lines | self.at_hand)


def at_hand(records: Mapping[str, Record]) -> Mapping[str, Record]:
    return records.at_hand if isinstance(records, Shelf) else records
