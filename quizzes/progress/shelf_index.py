"""What the choice of every question needs of a pupil's shelved skills, kept in their row."""

import zlib
from collections.abc import Mapping
from itertools import compress
from typing import NamedTuple

from quizzes.curriculum.registry import SKILLS
from quizzes.progress.status import SkillRecord

REMEMBERED = 300  # Questions. A skill left for longer says next to nothing of the level now.
CURRICULUM = zlib.crc32(" ".join(SKILLS).encode())

Tries = tuple[int, int, float]  # When a skill was last asked, and its latest rights and tries.


class ShelfIndex(NamedTuple):
    curriculum: int  # An index made for other skills than today's is of no use.
    asked_at: list[int]  # For each skill of the curriculum, in order.
    lately: dict[str, Tries]
    on_one_day: list[str]

    def asked_since(self, questions: int) -> set[str]:
        return set(compress(SKILLS, map(questions.__lt__, self.asked_at)))


def index_of(records: Mapping[str, SkillRecord], questions: int) -> ShelfIndex:
    asked_at = [records[slug].asked_at if slug in records else 0 for slug in SKILLS]
    lately = tries_since(records, questions - REMEMBERED)
    return ShelfIndex(CURRICULUM, asked_at, lately, passed_on_one_day(records))


def passed_on_one_day(records: Mapping[str, SkillRecord]) -> list[str]:
    return [slug for slug, each in records.items() if each.opens_next and not each.is_confirmed]


def tries_since(records: Mapping[str, SkillRecord], questions: int) -> dict[str, Tries]:
    """A pass counts as tries that were not right."""
    return {
        slug: (each.asked_at, each.latest.count("1"), len(each.latest) + 4 * each.passing)
        for slug, each in records.items()
        if each.asked_at > questions and slug in SKILLS
    }
