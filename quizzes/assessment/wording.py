"""Claims as the sentences of a school report, in the active language."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.utils.text import capfirst
from django_stubs_ext import StrOrPromise

from quizzes.assessment.claims import Claim, Kind, table_family
from quizzes.assessment.phrases import PHRASES
from quizzes.assessment.phrases.phrases import Phrases
from quizzes.curriculum.languages import language_for
from quizzes.curriculum.registry import SKILLS, STRAND_OF, skill_title
from quizzes.curriculum.strand import Words

# A sentence that says "also" may follow any of its own part of the paragraph.
_FOLLOWS = {
    Kind.STEPPED_UP: Kind.NOW_CAN,
    Kind.RISING: Kind.NOW_CAN,
    Kind.NEEDS_PRACTICE: Kind.NEEDS_HELP,
}


class Sentence(NamedTuple):
    text: str
    claim: Claim


def sentences_for(name: str, claims: Sequence[Claim], variety: int) -> list[Sentence]:
    """`variety` picks among the ways to say a thing, so that a class's reports do not all match."""
    phrases = PHRASES[language_for().code]
    said: Counter[Kind] = Counter()
    named: set[str] = set()
    sentences: list[Sentence] = []
    for claim in claims:
        part = _FOLLOWS.get(claim.kind, claim.kind)
        first, again = phrases.sentences[claim.kind]
        strands = {STRAND_OF[slug].slug for slug in claim.skills if slug in SKILLS}
        if strands & named:
            first, again = phrases.without_area.get(claim.kind, (first, again))
        named |= strands
        ways = again if said[part] and again else first
        text = ways[(variety + said[part]) % len(ways)].format(
            name=name, who="" if sentences else f"{name} ", **_subjects(claim, phrases)
        )
        said[part] += 1
        sentences.append(Sentence(capfirst(text), claim))
    return sentences


def _subjects(claim: Claim, phrases: Phrases) -> dict[str, str]:
    if claim.skills[0] not in SKILLS:
        titles = [phrases.topic.format(title=skill_title(slug)) for slug in claim.skills]
        return {"topics": phrases.and_.join(titles)}
    areas = list(dict.fromkeys(_area(slug, phrases) for slug in claim.skills))
    return {
        "area": _listed(areas, phrases),
        "does": _joined(claim.skills, lambda words: words.can_do, phrases),
        "to_do": _joined(claim.skills, lambda words: words.to_do, phrases),
    }


def _area(slug: str, phrases: Phrases) -> str:
    strand = STRAND_OF[slug]
    return phrases.areas.get(strand.slug) or phrases.other_area.format(title=strand.title)


def _joined(slugs: Sequence[str], pick: Callable[[Words], StrOrPromise], phrases: Phrases) -> str:
    together = defaultdict(list)
    for slug in slugs:
        phrase = str(pick(SKILLS[slug].words))
        together[table_family(slug) or slug].append(phrase[0].lower() + phrase[1:])
    parts = [_tables(own, phrases) if own[1:] else own[0] for own in together.values()]
    if "," in parts[0]:
        return phrases.and_after_clause.join(parts)
    has_own_and = any(phrases.and_ in part for part in parts)
    return (phrases.outer_and if has_own_and else phrases.and_).join(parts)


def _tables(each_table: Sequence[str], phrases: Phrases) -> str:
    """In every language, a table's phrase ends with its number."""
    numbers = sorted((phrase.split()[-1] for phrase in each_table), key=int)
    return f"{each_table[0].rpartition(' ')[0]} {_listed(numbers, phrases)}"


def _listed(items: Sequence[str], phrases: Phrases) -> str:
    *others, last = items
    and_ = phrases.outer_and if any(phrases.and_ in item for item in items) else phrases.and_
    return f"{', '.join(others)}{and_}{last}" if others else last
