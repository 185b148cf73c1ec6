"""Saving, sharing and deleting what a teacher writes. No save replaces a text unseen."""

from collections.abc import Mapping, Sequence

from django.db import transaction

from classroom import audit
from classroom.locks import Outdated, lock_classes
from classroom.models import Pupil, User
from groundwork import clock
from quizzes.assessment.drafts import Paragraph, fingerprint
from quizzes.models import Assessment, ReportBatch, Term


class ChangedMeanwhile(Exception):
    def __init__(self, stored: Assessment) -> None:
        self.stored = stored


@transaction.atomic
def open_term(term: Term) -> Term:
    """The same dates again lead to what was written for them."""
    lock_classes(term.school_class_id)
    if same := term.school_class.terms.filter(since=term.since, until=term.until).first():
        return same
    term.level = term.school_class.level
    term.save()
    return term


@transaction.atomic
def change_term(term: Term) -> None:
    _lock(term)
    term.save(update_fields=["title", "since", "until"])


@transaction.atomic
def delete_term(teacher: User, term: Term) -> None:
    _lock(term)
    count, _ = term.assessments.filter(pupil__school_class=term.school_class_id).delete()
    term.delete()
    _forget_printouts(term.school_class_id)
    if count:
        action = audit.Action.DELETED_ASSESSMENTS
        audit.log(teacher, action, school_class=term.school_class, count=count)


@transaction.atomic
def save_text(teacher: User, term: Term, paragraph: Paragraph, text: str, seen: str) -> None:
    """`seen` is the fingerprint of the text that she began from."""
    stored = _lock_and_read(term, [paragraph.pupil]).get(paragraph.pupil.pk)
    if stored and stored.text != text and fingerprint(stored.text) != seen:
        raise ChangedMeanwhile(stored)
    if stored is None or stored.text != text:
        audit.log(teacher, audit.Action.SAVED_ASSESSMENT, paragraph.pupil)
    stored = stored or Assessment(term=term, pupil=paragraph.pupil)
    stored.text, stored.drafted, stored.saved_at = text, paragraph.draft, clock.now()
    stored.save()


@transaction.atomic
def share(
    teacher: User, term: Term, paragraphs: Sequence[Paragraph], seen: Mapping[int, str]
) -> list[Pupil]:
    """Return those left unshared, because their text is no longer the one that she read."""
    saved = _lock_and_read(term, [each.pupil for each in paragraphs])
    changed = []
    for paragraph in paragraphs:
        pupil, draft = paragraph.pupil, paragraph.draft
        row = saved.get(pupil.pk) or Assessment(term=term, pupil=pupil, text=draft, drafted=draft)
        if fingerprint(row.text) != seen[pupil.pk]:
            changed.append(pupil)
        elif row.text and row.text != row.shared_text:
            row.shared_at, row.shared_text, row.shared_title = clock.now(), row.text, term.title
            row.shared_since, row.shared_until = term.since, term.until
            row.save()
            audit.log(teacher, audit.Action.SHARED_ASSESSMENT, pupil)
    _forget_printouts(term.school_class_id)
    return changed


@transaction.atomic
def withdraw(teacher: User, assessment: Assessment) -> None:
    shared = Assessment.objects.filter(pk=assessment.pk).exclude(shared_at=None)
    lock_classes(assessment.pupil.school_class_id)
    if shared.update(shared_at=None, shared_text=""):
        audit.log(teacher, audit.Action.WITHDREW_ASSESSMENT, assessment.pupil)
        _forget_printouts(assessment.pupil.school_class_id)


def _forget_printouts(class_id: int) -> None:
    """The class's reports hold whatever was shared when they were made."""
    ReportBatch.objects.filter(school_class=class_id).delete()


def _lock(term: Term) -> None:
    lock_classes(term.school_class_id)
    if not Term.objects.filter(pk=term.pk).exists():
        raise Outdated


def _lock_and_read(term: Term, pupils: Sequence[Pupil]) -> dict[int, Assessment]:
    _lock(term)
    if term.school_class.pupils.filter(pk__in=[each.pk for each in pupils]).count() < len(pupils):
        raise Outdated
    return {each.pupil_id: each for each in term.assessments.filter(pupil__in=pupils)}
