"""The log of who exported, erased or changed marks, and of who was let in or shut out."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from classroom.models import AuditEntry, Pupil, SchoolClass, User


class Action(models.TextChoices):
    """The values are stored. Labels are nouns, which need no gender in any language."""

    EXPORTED_PUPIL = "exported_pupil", _("Export of a pupil's data")
    EXPORTED_ANSWERS = "exported_answers", _("Export of answers")
    EXPORTED_PROGRESS = "exported_progress", _("Export of progress")
    EXPORTED_REPORTS = "exported_reports", _("Export of reports")
    EXPORTED_ROSTER = "exported_roster", _("Export of a class list")
    EXPORTED_ASSESSMENTS = "exported_assessments", _("Export of assessments")
    SAVED_ASSESSMENT = "saved_assessment", _("Assessment saved")
    SHARED_ASSESSMENT = "shared_assessment", _("Assessment shared with parents")
    WITHDREW_ASSESSMENT = "withdrew_assessment", _("Assessment withdrawn from parents")
    DELETED_ASSESSMENTS = "deleted_assessments", _("Assessments deleted")
    ERASED_PUPIL = "erased_pupil", _("Pupil erased")
    ERASED_OLD_DATA = "erased_old_data", _("Old data erased")
    CHANGED_RETENTION = "changed_retention", _("Retention period changed")
    ACCEPTED_ANSWER = "accepted_answer", _("Answer accepted as right")
    MOVED_ANSWERS = "moved_answers", _("Answers moved")
    DROPPED_ANSWERS = "dropped_answers", _("Answers dropped")
    UNDID_CORRECTION = "undid_correction", _("Correction undone")
    WROTE_NOTE = "wrote_note", _("Note written")
    CHANGED_NOTE = "changed_note", _("Note changed")
    DELETED_NOTE = "deleted_note", _("Note deleted")
    MOVED_PUPIL = "moved_pupil", _("Move to another class")
    ARCHIVED_PUPIL = "archived_pupil", _("Pupil archived")
    RESTORED_PUPIL = "restored_pupil", _("Pupil restored")
    REVOKED_CARD = "revoked_card", _("Sign-in card revoked")
    MOVED_CLASS_UP = "moved_class_up", _("Class moved up")
    ARCHIVED_CLASS = "archived_class", _("Class archived")
    RESTORED_CLASS = "restored_class", _("Class restored")
    ADDED_PARENT = "added_parent", _("Parent's access given")
    REMOVED_PARENT = "removed_parent", _("Parent's access revoked")
    PLAYED_AT_HOME = "played_at_home", _("Sign-in on a parent's phone")
    ADDED_TEACHER = "added_teacher", _("Teacher added")
    REMOVED_TEACHER = "removed_teacher", _("Teacher removed")
    ADDED_ADMINISTRATOR = "added_administrator", _("Administrator added")
    REMOVED_ADMINISTRATOR = "removed_administrator", _("Administrator removed")
    ADDED_HEAD_TEACHER = "added_head_teacher", _("Head teacher’s view given")
    REMOVED_HEAD_TEACHER = "removed_head_teacher", _("Head teacher’s view taken away")
    EXPORTED_OVERVIEW = "exported_overview", _("Export of the school’s overview")
    ISSUED_PASSWORD_LINK = "issued_password_link", _("Link for a new password made")


def log(
    actor: User | None,
    action: Action,
    pupil: Pupil | None = None,
    *,
    school_class: SchoolClass | None = None,
    adult: User | None = None,
    count: int | None = None,
) -> None:
    """`actor` is None for the server's own work; `adult` is whom it was done to."""
    class_id = pupil.school_class_id if pupil else None
    AuditEntry.objects.create(
        actor=actor,
        actor_name=actor.name if actor else "",
        action=Action(action),
        pupil=pupil,
        school_class_id=school_class.pk if school_class else class_id,
        adult=adult,
        count=count,
    )
