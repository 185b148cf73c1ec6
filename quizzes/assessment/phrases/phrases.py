from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from quizzes.assessment.claims import Kind


@dataclass(frozen=True)
class Phrases:
    """In a sentence, `{does}` and `{to_do}` are the skills' own words and `{area}` is the strand's.

    `{name}` is always the child's name; `{who}` is the name and a space in a paragraph's first
    sentence, and nothing after it.
    """

    # For each kind: the ways to say it the first time, and the ways to say it again.
    sentences: Mapping[Kind, tuple[Sequence[str], Sequence[str]]]
    areas: Mapping[str, str]  # By strand.
    other_area: str  # For a strand that has none: it gets `{title}`.
    topic: str
    and_: str
    and_also: str  # Between phrases that have a comma or an "and" of their own.
