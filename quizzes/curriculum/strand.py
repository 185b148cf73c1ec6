"""What a strand of maths provides."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from django.utils.text import format_lazy
from django_stubs_ext import StrOrPromise

from quizzes.curriculum.question import AnyGenerated

YOUNGEST_AGE = 5  # The age of level 0.


@dataclass(frozen=True, slots=True)
class Order:
    """A call for one question. All chance comes from `rng`."""

    skill: str
    rng: Random
    language: str  # It may decide which wrong answers are offered, but never the words.
    open_skills: Collection[str] = ()
    country: str = "england"  # It decides the money and the units.


@dataclass(frozen=True)
class Words:
    title: StrOrPromise  # For teachers.
    can_do: StrOrPromise  # For parents: a phrase that stands alone in a list,
    to_do: StrOrPromise  # and one that follows "learn to" or "can".
    at_home: StrOrPromise

    def numbered(self, number: int) -> "Words":
        """With this in place of `{number}`."""
        phrases = (self.title, self.can_do, self.to_do)
        title, can_do, to_do = (format_lazy(phrase, number=number) for phrase in phrases)
        return Words(title, can_do, to_do, self.at_home)


@dataclass(frozen=True)
class Skill:
    slug: str  # Stored with answers, so it never changes.
    topic: str
    age: int  # When it is usually begun.
    words: Words
    make: Callable[[Order], AnyGenerated]
    after: tuple[str, ...] = ()  # It opens once all of these are going well.
    holds: tuple[str, ...] = ()  # Whoever is secure in it has outgrown these.
    is_arithmetic: bool = False  # It suits a sum card, and comes first where all else is equal.
    always_open: bool = False  # A game needs it, whatever a pupil's level.
    waits_for_teacher: bool = False  # Only her choice opens it,
    unasked_in: tuple[str, ...] = ()  # except in classes of these languages.
    by_year: bool = False  # It opens unasked only in a class that has a country and a school year.
    tells_of_level: float = 1.0  # How much its answers say about the pupil's level in all maths.
    facts: str = ""  # Its items are facts of this family, on the facts report.

    @property
    def level(self) -> int:
        """The lowest level, 0 to 4, whose age it suits."""
        return self.age - YOUNGEST_AGE

    @property
    def title(self) -> StrOrPromise:
        return self.words.title

    @property
    def can_do(self) -> StrOrPromise:
        return self.words.can_do

    @property
    def at_home(self) -> StrOrPromise:
        return self.words.at_home

    @property
    def only_as_a_topic(self) -> bool:
        """No results open it outside a lesson on its topic."""
        return self.waits_for_teacher and not self.unasked_in

    def opens_unasked(self, language: str) -> bool:
        return not self.by_year and (not self.waits_for_teacher or language in self.unasked_in)


@dataclass(frozen=True)
class Topic:
    """A group of skills that a teacher picks for a lesson."""

    slug: str
    title: StrOrPromise
    picture: str
    skills: tuple[str, ...] = ()  # Easiest first. The registry fills them in.


@dataclass(frozen=True)
class Mistake:
    title: StrOrPromise  # What the child does.
    tip: StrOrPromise


@dataclass(frozen=True)
class ForFamily:
    """A mistake as a parent reads of it: in the present tense, with no gender, jargon or blame."""

    what_happens: StrOrPromise
    at_home: StrOrPromise  # With household things.


@dataclass(frozen=True)
class Strand:
    slug: str
    title: StrOrPromise
    topics: Sequence[Topic]
    skills: Sequence[Skill]  # Easiest first within each topic.
    kinds: Sequence[type[AnyGenerated]]
    mistakes: Mapping[str, Mistake]
    # What a child who has just made each mistake is told. It comes from the strand's `hints.py`.
    mistake_hints: Mapping[str, StrOrPromise] = field(default_factory=dict)
    for_families: Mapping[str, ForFamily] = field(default_factory=dict)  # From its `family.py`.


def in_a_row(*skills: Skill) -> Iterator[Skill]:
    """Each comes after the one before it, as well as after whatever it names."""
    before: tuple[str, ...] = ()
    for skill in skills:
        yield replace(skill, after=(*before, *skill.after))
        before = (skill.slug,)
