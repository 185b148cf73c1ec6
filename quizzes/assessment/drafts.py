"""Each pupil's paragraph for a term: Owlwood's draft, and whatever the teacher has made of it."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from django.db.models import Q
from django.utils import translation

from classroom.models import Pupil
from classroom.models.pupils import by_name
from quizzes.assessment.claims import claims_from
from quizzes.assessment.findings import findings_on
from quizzes.assessment.wording import Sentence, sentences_for
from quizzes.curriculum.countries.registry import year_in
from quizzes.models import Assessment, Term


def fingerprint(text: str) -> str:
    """A form carries it, to show which text the teacher had in front of her."""
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Paragraph:
    pupil: Pupil
    sentences: Sequence[Sentence]
    saved: Assessment | None

    @property
    def draft(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    @property
    def text(self) -> str:
        return self.saved.text if self.saved else self.draft

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.text)

    @property
    def is_shared(self) -> bool:
        return bool(self.saved and self.saved.shared_at)

    @property
    def can_be_shared(self) -> bool:
        return bool(self.text) and not (self.saved and self.saved.shared_text == self.text)

    @property
    def has_newer_draft(self) -> bool:
        return self.saved is not None and self.draft not in (self.saved.drafted, self.text)

    @property
    def pieces(self) -> list[tuple[str, int | None]]:
        """The text, with the number of each sentence that still stands as it was drafted."""
        text = self.text
        places = ((text.find(each.text), each.text, n) for n, each in enumerate(self.sentences, 1))
        pieces: list[tuple[str, int | None]] = []
        done = 0
        for start, sentence, number in sorted(places):
            if start >= done:
                pieces += [(text[done:start], None), (sentence, number)]
                done = start + len(sentence)
        return [*pieces, (text[done:], None)]


def pupils_in(term: Term) -> list[Pupil]:
    """The class as it is now, and leavers about whom she has already written."""
    written_about = Q(pk__in=term.assessments.values("pupil"))
    pupils = term.school_class.pupils.filter(Q(archived_at=None) | written_about)
    return list(pupils.order_by(*by_name()))


def paragraphs_for(term: Term, pupils: Sequence[Pupil]) -> list[Paragraph]:
    """In two queries, and in the class's language."""
    findings = findings_on(pupils, term.since, term.until)
    saved = {each.pupil_id: each for each in term.assessments.filter(pupil__in=pupils)}
    year_of = partial(year_in, term.school_class.country)

    def paragraph(pupil: Pupil) -> Paragraph:
        claims = claims_from(findings[pupil.pk], term.level, year_of)
        sentences = sentences_for(pupil.given_name, claims, variety=pupil.pk)
        return Paragraph(pupil, sentences, saved.get(pupil.pk))

    with translation.override(term.school_class.language):
        return [paragraph(pupil) for pupil in pupils]
