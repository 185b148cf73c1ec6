"""Finding the messages in Python and templates, and keeping each language's catalogue in step."""

import io
import re
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages import extract as babel_extract
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("owlwood", "games", "quizzes", "classroom", "groundwork", "templates")
KEYWORDS = {
    **dict.fromkeys(["_", "gettext", "gettext_lazy", "gettext_noop"]),
    **dict.fromkeys(["ngettext", "ngettext_lazy"], (1, 2)),
    **dict.fromkeys(["pgettext", "pgettext_lazy"], ((1, "c"), 2)),
    **dict.fromkeys(["npgettext", "npgettext_lazy"], ((1, "c"), 2, 3)),
}
PLACEHOLDER = re.compile(r"%%|%(?:\(\w+\))?[-+#0-9.]*[sdifr]|\{\w*(?:[:!][^{}]*)?\}|</?\w+")


def extract(root=ROOT):
    template = Catalog()
    for path in sorted(path for folder in FOLDERS for path in (root / folder).rglob("*.*")):
        source = _as_python(path, in_templates=path.is_relative_to(root / "templates"))
        found = babel_extract.extract(
            "python", io.BytesIO(source.encode()), KEYWORDS, comment_tags=["Translators"]
        )
        place = (path.relative_to(root).as_posix(), None)  # Line numbers would churn every diff.
        for _, message, comments, context in found:
            template.add(message, locations=[place], auto_comments=comments, context=context)
    return template


def _as_python(path, in_templates):
    if path.suffix == ".py":
        return path.read_text(encoding="utf-8")
    if not in_templates:
        return ""
    # Django turns tags into gettext calls and blanks the rest, but keeps the page's indentation.
    calls = templatize(path.read_text(encoding="utf-8"), origin=str(path))
    return "\n".join(line.strip() for line in calls.splitlines())


def catalogue_path(language, root=ROOT):
    return root / "owlwood" / "locale" / language / "LC_MESSAGES" / "django.po"


def existing_languages():
    return sorted(path.parents[1].name for path in ROOT.glob("owlwood/locale/*/*/django.po"))


def read(language, root=ROOT):
    with catalogue_path(language, root).open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(language, template, root=ROOT):
    path = catalogue_path(language, root)
    catalogue = read(language, root) if path.exists() else _new_catalogue(language)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return catalogue


def _new_catalogue(language):
    return Catalog(
        language,
        project="Owlwood",
        version="1",
        revision_date=datetime.now(UTC),
        header_comment="# Run scripts/messages to bring this catalogue up to date.",
        msgid_bugs_address="-",
        last_translator="-",
        language_team="-",
        fuzzy=False,
    )


def problems(catalogue, template):
    """One line for each of the source's messages that this catalogue would show wrongly."""
    return [
        f"{problem}: {wanted.id!r}"
        for wanted in template
        if wanted.id
        and (problem := _problem(wanted, catalogue.get(wanted.id, wanted.context), catalogue))
    ]


def _problem(wanted, message, catalogue):
    if message is None or _forms(message.id) != _forms(wanted.id):
        return "missing (run scripts/messages)"
    forms = _forms(message.string)
    if not all(forms) or len(forms) != (catalogue.num_plurals if wanted.pluralizable else 1):
        return "untranslated"
    if message.fuzzy:
        return "fuzzy"
    sources = _forms(wanted.id)
    for index, form in enumerate(forms):
        # Only the first form may follow the English singular, which can leave the number out.
        if _placeholders(form) not in map(_placeholders, sources if index == 0 else sources[-1:]):
            return "placeholders differ"
        if "%(" in sources[-1] and "%" in PLACEHOLDER.sub("", form):
            return "a lone % must be written %%"
    return None


def _forms(text):
    return tuple(text) if isinstance(text, list | tuple) else (text,)


def _placeholders(text):
    return set(PLACEHOLDER.findall(text)) - {"%%"}
