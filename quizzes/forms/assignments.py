"""Give a quiz, and change one that has been given."""

from datetime import datetime, timedelta
from random import Random
from typing import Any, cast

from django import forms
from django.utils import timezone, translation
from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.models import Pupil, User
from groundwork import clock
from groundwork.addresses import is_reachable_from_home
from quizzes.authoring.sets import sets_of
from quizzes.authoring.worksheets import skills_in_subject
from quizzes.curriculum.registry import SUBJECTS
from quizzes.delivery import assigning
from quizzes.forms.picker import Picker, PickerFields
from quizzes.forms.skills import skills_by_topic, subjects_by_strand
from quizzes.models import Assignment, QuestionSet

FURTHEST_TIME = timedelta(days=2 * 366)

IN_CLASS = ("class", _("In class, with the class code"))


class SchoolTimeField(forms.DateTimeField):
    """Read in the school's zone, which is active in every adult's view."""

    widget = forms.DateTimeInput(format="%Y-%m-%dT%H:%M", attrs={"type": "datetime-local"})
    default_error_messages = {"too_far": _("Check the year.")}

    def to_python(self, value: Any) -> datetime | None:
        try:
            moment: datetime | None = super().to_python(value)
        except forms.ValidationError as error:
            if error.code == "ambiguous_timezone":
                raise forms.ValidationError(
                    gettext("The clocks change at that time. Choose another hour.")
                ) from error
            raise
        if moment and abs(moment - clock.now()) > FURTHEST_TIME:
            raise forms.ValidationError(self.error_messages["too_far"])
        return moment


class SetField(forms.ModelChoiceField[QuestionSet]):
    def label_from_instance(self, obj: QuestionSet) -> str:
        return obj.title


class QuizForm(forms.ModelForm[Assignment]):
    pupils = forms.TypedMultipleChoiceField(
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        label=_("Pupils"),
        error_messages={"required": _("Tick at least one pupil.")},
    )
    opens_at = SchoolTimeField(label=_("Opens"), help_text=_("Empty: now."), required=False)
    due_at = SchoolTimeField(label=_("Due"), required=False)

    class Meta:
        model = Assignment
        fields = ["title", "pupils", "opens_at", "due_at", "feedback_at_end", "check_alone"]
        labels = {
            "title": _("Title"),
            "feedback_at_end": _("Show the right answers only at the end"),
            "check_alone": _("Each pupil must be alone on a tablet"),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.roster = {pupil.pk: pupil for pupil in self.instance.school_class.active_pupils()}
        ticks = cast(forms.ChoiceField, self.fields["pupils"])
        ticks.choices = [(pk, pupil.display_name) for pk, pupil in self.roster.items()]
        given = self.initial["pupils"] if self.instance.pk else self.roster.values()
        self.initial["pupils"] = [pupil.pk for pupil in given]
        self.fields["due_at"].help_text = _("It closes then. Time zone: %(zone)s.") % {
            "zone": timezone.get_current_timezone_name()
        }

    def clean_pupils(self) -> list[Pupil]:
        return [self.roster[pk] for pk in self.cleaned_data["pupils"]]

    def clean(self) -> dict[str, Any]:
        super().clean()
        opens, due = self.cleaned_data.get("opens_at"), self.cleaned_data.get("due_at")
        if due and opens and due <= opens:
            self.add_error("due_at", _("It must be due after it opens."))
        elif due and due <= clock.now() and "due_at" in self.changed_data:
            self.add_error("due_at", _("That time has passed."))
        return self.cleaned_data


class NewQuizForm(QuizForm, PickerFields):
    source = forms.ChoiceField(
        choices=[(name, name) for name in ("set", "skills", "fitted", "topic")]
    )
    topic = forms.ChoiceField(
        label=_("Topic"), choices=lambda: [("", "—"), *subjects_by_strand()], required=False
    )
    chosen_set = SetField(
        QuestionSet.objects.none(), label=_("Question set"), empty_label="—", required=False
    )
    most = forms.IntegerField(
        label=_("Number of questions"),
        help_text=_("Empty: the whole set (up to 100), or 10."),
        min_value=1,
        max_value=assigning.LONGEST_QUIZ,
        required=False,
    )
    where = forms.ChoiceField(
        label=_("Where"),
        choices=[
            IN_CLASS,
            ("home", _("Homework, on a parent's phone or with the pupil's card")),
        ],
        initial="class",
        widget=forms.RadioSelect,
    )

    def __init__(self, *args: Any, teacher: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["title"].required = False
        if not is_reachable_from_home():
            where = cast(forms.ChoiceField, self.fields["where"])
            where.choices = [IN_CLASS, ("home", _("At home on paper, or at school by card"))]
        self.usable_sets = sets_of(teacher).filter(questions__isnull=False).distinct()
        cast(SetField, self.fields["chosen_set"]).queryset = self.usable_sets

    def picker(self) -> Picker:
        return self.picker_for(self.instance.school_class)

    def skill_groups(self) -> list[tuple[str, bool, list[tuple[str, str, bool]]]]:
        """Each topic, whether any of its skills is ticked, and its skills."""
        ticked = self["chosen_skills"].value() or ()
        return [
            (
                topic,
                any(slug in ticked for slug, _title in skills),
                [(slug, title, slug in ticked) for slug, title in skills],
            )
            for topic, skills in skills_by_topic()
        ]

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        if cleaned.get("source") == "set" and not cleaned.get("chosen_set"):
            self.add_error("chosen_set", _("Choose a set."))
        if cleaned.get("source") == "skills" and not self.picked_skills():
            self.add_error("chosen_skills", _("Tick at least one skill."))
        if cleaned.get("source") == "topic" and not cleaned.get("topic"):
            self.add_error("topic", _("Choose a topic."))
        return cleaned

    def skills_to_ask(self) -> list[str]:
        """Empty where each pupil is asked what they need next."""
        chosen = self.cleaned_data
        if chosen["source"] == "topic":
            return skills_in_subject(chosen["topic"], self.instance.school_class)
        return self.picked_skills() if chosen["source"] == "skills" else []

    def give(self) -> Assignment:
        quiz, chosen = self.instance, self.cleaned_data
        quiz.homework = chosen["where"] == "home"
        if chosen["source"] == "set":
            quiz.question_set = chosen["chosen_set"]
            quiz.title = quiz.title or chosen["chosen_set"].title
            most = chosen["most"] or assigning.LONGEST_QUIZ
            questions = assigning.draw_from_set(chosen["chosen_set"], most, Random())
            return assigning.give_quiz(quiz, chosen["pupils"], questions)
        quiz.skills = self.skills_to_ask()
        quiz.length = chosen["most"] or assigning.USUAL_LENGTH
        with translation.override(quiz.school_class.language):
            about = assigning.skills_title(quiz.skills)
            if chosen["source"] == "topic":
                about = str(SUBJECTS[chosen["topic"]].title)
            if quiz.kind == Assignment.Kind.PRACTICE:
                about = gettext("Practice: %(skills)s") % {"skills": about}
            quiz.title = quiz.title or Truncator(about).chars(80)
        return assigning.give_quiz(quiz, chosen["pupils"])
