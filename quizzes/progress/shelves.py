"""Records by name that stay packed as text, and unread, until one is asked for.

A pupil can have hundreds, and an answer needs a few. The text is a JSON object, a record to a line.
"""

from collections.abc import Callable, ItemsView, Iterator, Mapping, MutableMapping
from typing import Any, TypeVar

import orjson

Record = TypeVar("Record")

MOST_SEARCHES = 32  # After so many, it is quicker to unpack them all.


def pack(values: Mapping[str, Any]) -> str:
    lines = (b"%s:%s" % (orjson.dumps(name), orjson.dumps(each)) for name, each in values.items())
    return b"\n".join([b"{", b",\n".join(lines), b"}"]).decode()


class Shelf(MutableMapping[str, Record]):
    """`at_hand` holds what was added or looked up, which is all that can differ from the text."""

    def __init__(
        self, make: Callable[..., Record], read: Callable[[], str], at_hand: dict[str, Record]
    ) -> None:
        self._make, self._read, self.at_hand = make, read, at_hand
        self._searches, self._is_unpacked = 0, False

    def get(self, name: str, default: Any = None) -> Any:
        if name not in self.at_hand and not self._is_unpacked:
            self._take_down(name)
        return self.at_hand.get(name, default)

    def items(self) -> ItemsView[str, Record]:
        return self._all().items()

    def _take_down(self, name: str) -> None:
        self._searches += 1
        if self._searches > MOST_SEARCHES:
            self._all()
            return
        text, label = self._read(), f"\n{orjson.dumps(name).decode()}:"
        if (start := text.find(label)) >= 0:
            values = text[start + len(label) : text.index("\n", start + 1)].removesuffix(",")
            self.at_hand[name] = self._make(*orjson.loads(values))

    def _all(self) -> dict[str, Record]:
        if not self._is_unpacked:
            shelved = {name: self._make(*each) for name, each in orjson.loads(self._read()).items()}
            self.at_hand, self._is_unpacked = shelved | self.at_hand, True
        return self.at_hand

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
        return name in self.at_hand or self.get(str(name)) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())


def at_hand(records: Mapping[str, Record]) -> Mapping[str, Record]:
    return records.at_hand if isinstance(records, Shelf) else records
