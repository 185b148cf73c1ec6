"""When wrong answers amount to a misconception."""

from collections.abc import Collection
from dataclasses import dataclass, field

WINDOW = 20
LEAST_MATCHES = 3

# One mark for each answer that a rule fits.
_RIGHT, _OTHER_WRONG, _MATCH, _ONLY_MATCH = ".", "x", "m", "M"


@dataclass(slots=True)
class RuleWindow:
    """A pupil's last 20 answers that one faulty rule fits, oldest first."""

    marks: str = ""
    answer_ids: list[int] = field(default_factory=list)  # One for each match.
    questions: list[int] = field(default_factory=list)  # Fingerprints of the same.

    def add_right(self) -> None:
        self._add(_RIGHT)

    def add_wrong(self, rule: str, matched: Collection[str], answer_id: int, question: int) -> None:
        if rule not in matched:
            self._add(_OTHER_WRONG)
            return
        self.answer_ids.append(answer_id)
        self.questions.append(question)
        self._add(_ONLY_MATCH if len(matched) == 1 else _MATCH)

    def _add(self, mark: str) -> None:
        if len(self.marks) == WINDOW and self.marks[0] in (_MATCH, _ONLY_MATCH):
            del self.answer_ids[0], self.questions[0]
        self.marks = (self.marks + mark)[-WINDOW:]

    @property
    def is_reported(self) -> bool:
        return (
            len(set(self.questions)) >= LEAST_MATCHES
            and len(self.answer_ids) >= self.marks.count(_OTHER_WRONG)
            and _ONLY_MATCH in self.marks
        )
