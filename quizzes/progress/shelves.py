"""Records by name that stay packed as text, and unread, until one is asked for.

A pupil can have hundreds, and an answer needs a few. The text is a line of JSON with the names,
then a line with each record's values.
"""

from collections.abc import Callable, ItemsView, Iterator, Mapping, MutableMapping
from functools import cached_property
from typing import Any, TypeVar

import orjson

Record = TypeVar("Record")


def pack(values: Mapping[str, Any]) -> str:
    return b"\n".join(map(orjson.dumps, (list(values), *values.values()))).decode()


class Shelf(MutableMapping[str, Record]):
    """`at_hand` holds what was added or looked up, which is all that can differ from the text."""

    def __init__(
        self, make: Callable[..., Record], read: Callable[[], str], at_hand: dict[str, Record]
    ) -> None:
        self._make, self._read, self.at_hand = make, read, at_hand
        self._is_unpacked = False

    @cached_property
    def _lines(self) -> dict[str, str]:
        names, *lines = self._read().split("\n")
        return dict(zip(orjson.loads(names), lines, strict=True))

    def get(self, name: str, default: Any = None) -> Any:
        record = self.at_hand.get(name)
        if record is None and (line := self._lines.get(name)):
            record = self.at_hand[name] = self._make(*orjson.loads(line))
        return default if record is None else record

    def items(self) -> ItemsView[str, Record]:
        """Unpacks them all in one go."""
        if not self._is_unpacked:
            names, *rows = orjson.loads("[" + self._read().replace("\n", ",") + "]")
            unpacked = {name: self._make(*row) for name, row in zip(names, rows, strict=True)}
            self.at_hand, self._lines, self._is_unpacked = unpacked | self.at_hand, {}, True
        return self.at_hand.items()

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
