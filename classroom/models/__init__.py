from classroom.models.adults import Guardianship, SentForm, User
from classroom.models.audit import AuditEntry
from classroom.models.guesses import GuessCount
from classroom.models.invitations import Invitation
from classroom.models.notes import Note
from classroom.models.pupils import Pupil, SchoolClass
from classroom.models.school import School
from classroom.models.tablets import Card, ClassCode, SignIn, Tablet

__all__ = [
    "AuditEntry",
    "Card",
    "ClassCode",
    "Guardianship",
    "GuessCount",
    "Invitation",
    "Note",
    "Pupil",
    "School",
    "SchoolClass",
    "SentForm",
    "SignIn",
    "Tablet",
    "User",
]
