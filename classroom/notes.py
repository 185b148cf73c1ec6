"""Teachers' private notes on a pupil. A change is made only to the version that its writer saw."""

from django.db import transaction

from classroom import audit
from classroom.locks import Outdated, lock_pupils
from classroom.models import Note, Pupil, User
from groundwork import clock


@transaction.atomic
def add_note(author: User, pupil: Pupil, text: str) -> Note:
    """The same words sent again, as after Back, make no second note."""
    pupil = _locked(pupil)
    latest = pupil.notes.filter(author=author).first()
    if latest and latest.text == text:
        return latest
    audit.log(author, audit.Action.WROTE_NOTE, pupil)
    return Note.objects.create(pupil=pupil, author=author, author_name=author.name, text=text)


@transaction.atomic
def change_note(author: User, pupil: Pupil, note_id: int, version: int, text: str) -> bool:
    """False if it has changed or gone since that version, or is another teacher's."""
    pupil = _locked(pupil)
    own = pupil.notes.filter(pk=note_id, author=author)
    if own.filter(text=text).exists():
        return True
    if not own.filter(version=version).update(
        text=text, version=version + 1, changed_at=clock.now()
    ):
        return False
    audit.log(author, audit.Action.CHANGED_NOTE, pupil)
    return True


@transaction.atomic
def delete_note(teacher: User, note: Note, version: int) -> bool:
    """False if it has changed since that version."""
    pupil = _locked(note.pupil)
    stored = pupil.notes.filter(pk=note.pk)
    deleted, _by_model = stored.filter(version=version).delete()
    if deleted:
        audit.log(teacher, audit.Action.DELETED_NOTE, pupil)
    return not stored.exists()


def _locked(pupil: Pupil) -> Pupil:
    for stored in lock_pupils([pupil]):
        return stored
    raise Outdated
