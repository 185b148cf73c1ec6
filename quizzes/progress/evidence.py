"""When wrong answers amount to a misconception."""

import math
from dataclasses import dataclass, field

WINDOW = 20
LEAST_MATCHES = 3
# Matches must also be too many for a pupil who has no rule and slips at least this often.
USUAL_SLIPS = 0.22
COINCIDENCE = 0.003
# With two answers to pick from every miss matches, so a guess is the coincidence to beat.
GUESSED_WRONG = 0.6

# One mark for each answer that a rule fits.
_RIGHT, _OTHER_WRONG, _MATCH, _ONLY_MATCH = ".", "x", "m", "M"


@dataclass(slots=True)
class RuleWindow:
    """A pupil's last 20 answers that one faulty rule fits, oldest first."""

    marks: str = ""
    # For each match: the answer's id, a fingerprint of its question, and a slip's chance of it.
    matches: list[tuple[int, int, float]] = field(default_factory=list)

    def add_other(self, *, right: bool) -> None:
        self._add(_RIGHT if right else _OTHER_WRONG)

    def add_match(self, answer_id: int, question: int, by_slip: float, *, only: bool) -> None:
        """`only`: no other rule gives the same answer."""
        self.matches.append((answer_id, question, by_slip))
        self._add(_ONLY_MATCH if only else _MATCH)

    def _add(self, mark: str) -> None:
        if len(self.marks) == WINDOW and self.marks[0] in (_MATCH, _ONLY_MATCH):
            del self.matches[0]
        self.marks = (self.marks + mark)[-WINDOW:]

    @property
    def answer_ids(self) -> list[int]:
        return [answer_id for answer_id, _, _ in self.matches]

    @property
    def rights_in_a_row(self) -> int:
        return len(self.marks) - len(self.marks.rstrip(_RIGHT))

    @property
    def is_reported(self) -> bool:
        return (
            len({question for _, question, _ in self.matches}) >= LEAST_MATCHES
            and len(self.matches) >= self.marks.count(_OTHER_WRONG)
            and _ONLY_MATCH in self.marks
            and self._by_coincidence() < COINCIDENCE
        )

    def _by_coincidence(self) -> float:
        """The chance of this many matches from slips alone. It matters where few answers are
        possible: two of a month's three wrong seasons are neighbours of the right one."""
        count, matches = len(self.marks), len(self.matches)
        by_slip = min(sum(chance for _, _, chance in self.matches) / matches, 0.9)
        slips = max(USUAL_SLIPS, min(self.marks.count(_OTHER_WRONG) / count / (1 - by_slip), 1))
        either_or = sum(chance == 1 for _, _, chance in self.matches) / matches
        each = max(slips * by_slip, GUESSED_WRONG * either_or)
        return sum(
            math.comb(count, hits) * each**hits * (1 - each) ** (count - hits)
            for hits in range(matches, count + 1)
        )
