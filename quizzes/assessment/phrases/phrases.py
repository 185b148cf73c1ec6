from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from quizzes.assessment.claims import Kind

# The ways to say a thing the first time, and the ways to say it again.
Ways = tuple[Sequence[str], Sequence[str]]


@dataclass(frozen=True)
class Phrases:
    """In a sentence, `{does}` and `{to_do}` are the skills' own words and `{area}` is the strand's.

    `{name}` is always the child's name; `{who}` is the name and a space in a paragraph's first
    sentence, and nothing after it.
    """

    sentences: Mapping[Kind, Ways]
    without_area: Mapping[Kind, Ways]  # For a strand that the paragraph has named already.
    areas: Mapping[str, str]  # By strand.
    other_area: str  # For a strand that has none: it gets `{title}`.
    topic: str
    and_: str
    outer_and: str  # Between phrases that have an "and" of their own.
    and_after_clause: str  # After a phrase with a comma in it.
