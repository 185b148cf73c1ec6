"""Words that need grammar which a translation catalogue cannot give: cases, genders, the dual."""

from django.utils.translation import get_language

from quizzes.curriculum.languages.en import English
from quizzes.curriculum.languages.grammar import Language
from quizzes.curriculum.languages.pl import Polish
from quizzes.curriculum.languages.sl import Slovenian

LANGUAGES: dict[str, Language] = {each.code: each for each in (English(), Polish(), Slovenian())}


def language_for(code: str = "") -> Language:
    """The active language, unless one is named."""
    return LANGUAGES.get((code or get_language() or "")[:2], LANGUAGES["en"])
