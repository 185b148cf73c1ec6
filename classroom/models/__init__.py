from classroom.models.adults import Guardianship, User
from classroom.models.pupils import Pupil, SchoolClass
from classroom.models.school import School
from classroom.models.tablets import SignIn, Tablet

__all__ = ["Guardianship", "Pupil", "School", "SchoolClass", "SignIn", "Tablet", "User"]
