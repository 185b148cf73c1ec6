"""What an adult's password must be: long, and not one that a guesser would try first."""

from django.contrib.auth.password_validation import CommonPasswordValidator
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from classroom.models import User

SHORTEST = 10
HINT = _("At least 10 characters. Three or four unrelated words make a good one.")
_FEWEST_DIFFERENT_SIGNS = 5
_FEWEST_SIGNS_BESIDES_NAMES = 6


class PasswordRules:
    def validate(self, password: str, user: User | None = None) -> None:
        if len(password) < SHORTEST:
            raise ValidationError(_("This password is too short."), code="too_short")
        if _is_easy_to_guess(password.lower(), user):
            raise ValidationError(_("This password is too easy to guess."), code="too_easy")

    def get_help_text(self) -> str:
        return str(HINT)


def _is_easy_to_guess(password: str, user: User | None) -> bool:
    names = ["owlwood", *([user.username, *user.name.lower().split()] if user else [])]
    rest = password
    for name in names:
        rest = rest.replace(name, "") if len(name) > 2 else rest
    return (
        password.isdigit()
        or len(set(password)) < _FEWEST_DIFFERENT_SIGNS
        or len(rest) < _FEWEST_SIGNS_BESIDES_NAMES
        # Read afresh each time: it is needed seldom, and would keep 20,000 strings in memory.
        or password in CommonPasswordValidator().passwords
    )
