"""The server's half of the sign-in keypads, whose keys are plain form buttons."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from classroom import picture_passwords
from classroom.models import Pupil
from classroom.models.pupils import PICTURE_PASSWORD_LENGTH
from classroom.throttle import TooManyGuesses


def digits_after_key(form: QueryDict, longest: int) -> str:
    """What has been entered, with the key that sent the form taken into account."""
    key = form.get("key", "")
    digits = "".join(sign for sign in form.get("entered", "")[:100] + key[:1] if "0" <= sign <= "9")
    return digits[:longest][:-1] if key == "back" else digits[:longest]


def ask_picture_password(request: HttpRequest, pupil: Pupil, back: str) -> HttpResponse | None:
    """The page that asks for it, or None once this pupil may come in."""
    if not pupil.school_class.picture_passwords:
        return None
    digits = digits_after_key(request.POST, PICTURE_PASSWORD_LENGTH)
    entered = "".join(key for key in dict.fromkeys(digits) if key in picture_passwords.KEYS)
    wrong = False
    if len(entered) == PICTURE_PASSWORD_LENGTH:
        try:
            if picture_passwords.is_right(pupil, entered):
                return None
        except TooManyGuesses:
            pass  # The page below says so.
        entered, wrong = "", True
    locked = not picture_passwords.WRONG_PICTURES.has_room(pupil.pk)
    picked = picture_passwords.pictures_of(entered)
    context = {
        "pupil": pupil,
        "keys": picture_passwords.KEYS,
        "entered": entered,
        "slots": [*picked, *[None] * (PICTURE_PASSWORD_LENGTH - len(picked))],
        "wrong": wrong,
        "locked": locked,
        "back": back,
    }
    status = 429 if locked else 200
    return render(request, "classroom/join/picture_password.html", context, status=status)
