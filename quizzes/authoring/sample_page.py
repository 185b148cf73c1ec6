"""Questions as a pupil sees them, on one page that needs no server."""

import base64
import re
from collections.abc import Sequence
from pathlib import Path

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from groundwork.fonts import FONT_PATH
from groundwork.pictures import picture_path
from quizzes.questions.controls.registry import CONTROLS
from quizzes.questions.question import Question

STYLES = ("owlwood/css/base.css", "owlwood/css/question.css", "owlwood/css/quiz.css")


def sample_page(questions: Sequence[Question]) -> str:
    own = (path for each in CONTROLS.values() for path in each.assets if path.endswith(".css"))
    files = (Path(str(finders.find(path))) for path in dict.fromkeys([*STYLES, *own]))
    context = {
        "styles": SafeString("\n".join(file.read_text(encoding="utf-8") for file in files)),
        "questions": [
            {"key": number, "question": each, "next_help": 1}
            for number, each in enumerate(questions, 1)
        ],
    }
    page: str = render_to_string("quizzes/samples.html", context)
    page = page.replace("/fonts/nunito.ttf", _embedded(FONT_PATH, "font/ttf"))
    return re.sub(
        r"/pictures/([\w-]+)\.svg",
        lambda named: _embedded(picture_path(named[1]), "image/svg+xml"),
        page,
    )


def _embedded(path: Path, content_type: str) -> str:
    return f"data:{content_type};base64,{base64.b64encode(path.read_bytes()).decode()}"
