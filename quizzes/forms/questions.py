"""The question editor: one form for all seven kinds."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext_lazy as _

from quizzes import marking, uploads
from quizzes.authored import TRUTH_NAMES, AuthoredQuestion, Kind, Part
from quizzes.forms.skills import SkillForm, skill_fields
from quizzes.validation import LONGEST_PART, LONGEST_TEXT, MOST_PARTS

FIRST_ROWS = {"choice": 4, "multi": 4, "number": 1, "text": 2, "match": 4, "order": 4}
MORE_ROWS = 2
KINDS_WITH_PICTURES = ("choice", "multi", "match", "order")


@dataclass(frozen=True)
class PictureSlot:
    """A picture is stored as soon as it is sent, so a form shown again does not lose it."""

    prefix: str
    name: str
    error: str

    @property
    def address(self) -> str:
        return uploads.picture_address(self.name)


@dataclass(frozen=True)
class Row:
    index: int
    right: bool
    text: forms.BoundField
    stem: forms.BoundField
    tolerance: forms.BoundField
    picture: PictureSlot


class QuestionForm(SkillForm):
    text = forms.CharField(
        label=_("Question"),
        help_text=_("Write _____ for a gap."),
        max_length=LONGEST_TEXT,
        required=False,
        widget=forms.Textarea(attrs={"rows": 3}),
    )
    truth = forms.ChoiceField(
        label=_("The right answer"),
        choices=TRUTH_NAMES.items(),
        required=False,
        widget=forms.RadioSelect,
    )
    explanation = forms.CharField(
        label=_("Explanation"),
        help_text=_("Shown after the pupil has answered."),
        max_length=LONGEST_TEXT,
        required=False,
        widget=forms.Textarea(attrs={"rows": 2}),
    )

    def __init__(
        self,
        start: AuthoredQuestion,
        posted: QueryDict | None = None,
        files: MultiValueDict[str, UploadedFile] | None = None,
    ) -> None:
        super().__init__(posted, initial=_initial_fields(start))
        self.fields["text"].widget.attrs["autofocus"] = posted is None and not start.parts
        self.kind: Kind = start.kind
        self.uploaded = files or MultiValueDict()
        if posted is None:
            count = max(len(start.parts), FIRST_ROWS.get(self.kind, 0))
            ticked = [str(index) for index, part in enumerate(start.parts) if part.right]
        else:
            count = sum(f"text-{index}" in posted for index in range(MOST_PARTS))
            count = min(count + MORE_ROWS * ("more" in posted), MOST_PARTS)
            ticked = posted.getlist("right")
        self.picture = self._picture_slot("picture")
        indexes = range(0 if self.kind == "truefalse" else count)
        self.rows = [self._row(index, str(index) in ticked) for index in indexes]

    @property
    def has_answer_pictures(self) -> bool:
        return self.kind in KINDS_WITH_PICTURES

    def clean(self) -> dict[str, Any]:
        super().clean()
        for slot in (self.picture, *(row.picture for row in self.rows)):
            if slot.error:
                self.add_error(None, slot.error)
        if self.kind == "number":
            for field in (field for row in self.rows for field in (row.text, row.tolerance)):
                typed = self.cleaned_data.get(field.name)
                if typed and marking.read_number(typed) is None:
                    self.add_error(field.name, _("Type a number, such as 12 or 2.5."))
        if not self.errors:
            for problem in self.question().problems():
                self.add_error(None, problem)
        return self.cleaned_data

    def question(self) -> AuthoredQuestion:
        """What has been typed so far, sound or not. Call it after `is_valid`."""
        if self.kind == "truefalse":
            parts = [Part(truth)] if (truth := self._typed("truth")) else []
        else:
            parts = [part for row in self.rows if (part := self._part(row))]
        return AuthoredQuestion(
            kind=self.kind,
            text=self._typed("text"),
            parts=tuple(parts),
            explanation=self._typed("explanation"),
            picture=self.picture.name,
            skill=self.chosen_skill,
        )

    def _typed(self, name: str) -> str:
        return str(self.cleaned_data.get(name, "")).replace("\r\n", "\n")

    def _part(self, row: Row) -> Part | None:
        text, stem = self._typed(row.text.name), self._typed(row.stem.name)
        if self.kind == "number":
            number = marking.read_number(text)
            tolerance = marking.read_number(self._typed(row.tolerance.name) or "0")
            if number is None or tolerance is None:
                return None
            return Part(marking.plain_number(number), tolerance=marking.plain_number(tolerance))
        if not (text or stem or row.picture.name):
            return None
        right = row.right or self.kind not in ("choice", "multi")
        return Part(text, right, stem if self.kind == "match" else "", picture=row.picture.name)

    def _row(self, index: int, right: bool) -> Row:
        labels = {
            "text": _("Answer %(number)d"),
            "stem": _("Left side %(number)d"),
            "tolerance": _("Tolerance %(number)d"),
        }
        for name, label in labels.items():
            self.fields[f"{name}-{index}"] = forms.CharField(
                max_length=LONGEST_PART,
                required=False,
                widget=forms.TextInput(attrs={"aria-label": label % {"number": index + 1}}),
            )
        text, stem, tolerance = (self[f"{name}-{index}"] for name in labels)
        return Row(index, right, text, stem, tolerance, self._picture_slot(f"picture-{index}"))

    def _picture_slot(self, prefix: str) -> PictureSlot:
        name = (self.data if self.is_bound else self.initial).get(prefix, "")
        if self.data.get("remove") == prefix or not uploads.is_stored(name):
            name = ""
        if upload := self.uploaded.get(f"{prefix}-file"):
            try:
                name = uploads.store_picture(upload.read(uploads.MOST_BYTES + 1))
            except uploads.BadPicture as refusal:
                return PictureSlot(prefix, name, str(refusal))
        return PictureSlot(prefix, name, "")


def _initial_fields(question: AuthoredQuestion) -> dict[str, str]:
    fields = {
        "text": question.text,
        "explanation": question.explanation,
        "picture": question.picture,
        **skill_fields(question.skill),
    }
    is_choice = question.kind in ("choice", "multi")
    for index, part in enumerate(part for part in question.parts if part.right or is_choice):
        is_number = question.kind == "number"
        fields |= {
            "truth": part.text,
            f"text-{index}": marking.local_number(part.text) if is_number else part.text,
            f"stem-{index}": part.stem,
            f"tolerance-{index}": marking.local_number(part.tolerance),
            f"picture-{index}": part.picture,
        }
    return fields
