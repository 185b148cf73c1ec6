"""Print named worksheets, and enter one's results."""

from random import Random
from typing import Any, cast

from django import forms
from django.utils import translation
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from classroom.models import SchoolClass, User
from quizzes.authoring.sets import sets_of
from quizzes.curriculum.registry import SUBJECTS
from quizzes.delivery import assigning
from quizzes.forms.assignments import SetField
from quizzes.forms.picker import Picker, PickerFields
from quizzes.forms.skills import subjects_by_strand
from quizzes.models import Assignment, QuestionSet, Sheet
from quizzes.paper.sheets import MOST_QUESTIONS, give_sheets


class PaperForm(PickerFields):
    """Its fields are named as a new quiz's are, so that it can take what that form sends."""

    source = forms.ChoiceField(
        choices=[(name, name) for name in ("fitted", "topic", "skills", "set")]
    )
    topic = forms.ChoiceField(
        label=_("Topic"), choices=lambda: [("", "—"), *subjects_by_strand()], required=False
    )
    chosen_set = SetField(
        QuestionSet.objects.none(), label=_("Question set"), empty_label="—", required=False
    )
    two_versions = forms.BooleanField(required=False)
    most = forms.IntegerField(
        label=_("Number of questions"),
        help_text=_("Leave it empty for 10, or for a whole question set. At most 40."),
        min_value=1,
        max_value=MOST_QUESTIONS,
        required=False,
    )
    title = forms.CharField(label=_("Title"), max_length=assigning.LONGEST_TITLE, required=False)
    pupils = forms.TypedMultipleChoiceField(
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        label=_("Pupils"),
        error_messages={"required": _("Tick at least one pupil.")},
    )

    def __init__(self, *args: Any, teacher: User, school_class: SchoolClass, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.teacher, self.school_class = teacher, school_class
        self.roster = {pupil.pk: pupil for pupil in school_class.active_pupils()}
        ticks = cast(forms.ChoiceField, self.fields["pupils"])
        ticks.choices = [(pk, pupil.display_name) for pk, pupil in self.roster.items()]
        ticks.initial = list(self.roster)
        self.usable_sets = sets_of(teacher).filter(questions__isnull=False).distinct()
        cast(SetField, self.fields["chosen_set"]).queryset = self.usable_sets

    def picker(self) -> Picker:
        return self.picker_for(self.school_class)

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        source, chosen_set = cleaned.get("source"), cleaned.get("chosen_set")
        if source == "set" and not chosen_set:
            self.add_error("chosen_set", _("Choose a set."))
        elif (
            source == "set" and chosen_set and not assigning.draw_from_set(chosen_set, 1, Random())
        ):
            self.add_error("chosen_set", _("Every question of this set lacks its picture."))
        elif source == "topic" and not cleaned.get("topic"):
            self.add_error("topic", _("Choose a topic."))
        elif source == "skills" and not self.picked_skills():
            self.add_error("chosen_skills", _("Tick at least one skill."))
        return cleaned

    def give(self) -> Assignment:
        chosen, source = self.cleaned_data, self.cleaned_data["source"]
        paper = Assignment(
            school_class=self.school_class,
            kind=Assignment.Kind.PAPER,
            created_by=self.teacher,
            question_set=chosen["chosen_set"] if source == "set" else None,
            skills=self.picked_skills() if source == "skills" else [],
            topic=chosen["topic"] if source == "topic" else "",
            length=chosen["most"]
            or (MOST_QUESTIONS if source == "set" else assigning.USUAL_LENGTH),
        )
        pupils = [pupil for pk, pupil in self.roster.items() if pk in chosen["pupils"]]
        with translation.override(self.school_class.language):
            paper.title = chosen["title"] or Truncator(_about(paper)).chars(80)
            return give_sheets(paper, pupils, Random(), two_versions=chosen["two_versions"])


def _about(paper: Assignment) -> str:
    if paper.question_set:
        return paper.question_set.title
    return str(SUBJECTS[paper.topic].title) if paper.topic else assigning.skills_title(paper.skills)


class MarksForm(forms.Form):
    missed = forms.TypedMultipleChoiceField(coerce=int, required=False)
    reached = forms.TypedChoiceField(label=_("Got as far as"), coerce=int)

    def __init__(self, *args: Any, sheet: Sheet, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        count = len(sheet.questions)
        numbers = [(number, str(number)) for number in range(count, 0, -1)]
        cast(forms.ChoiceField, self.fields["missed"]).choices = numbers
        cast(forms.ChoiceField, self.fields["reached"]).choices = [
            (count, _("the end")),
            *numbers[1:],
        ]
