"""A topic for one pupil or one group in a lesson, in place of the class's."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django import forms
from django.db import transaction
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from classroom.locks import lock_classes
from classroom.models import Pupil, SchoolClass
from games.models import Lesson
from quizzes.curriculum.registry import SUBJECTS, skill_titles
from quizzes.forms.picker import Picker, PickerFields
from quizzes.forms.skills import subjects_by_strand
from quizzes.models import OwnTopic

NEEDED, PICKED = "needed", "picked"


@dataclass(frozen=True)
class Topic:
    choice: str = ""  # A subject, `NEEDED` or `PICKED`. Empty: the same as the class.
    skills: tuple[str, ...] = ()

    @classmethod
    def of(cls, own: OwnTopic) -> "Topic":
        return cls(PICKED if own.skills else own.topic or NEEDED, tuple(own.skills))

    @property
    def title(self) -> str:
        if self.choice in SUBJECTS:
            return str(SUBJECTS[self.choice].title)
        skills = skill_titles(self.skills, 60)
        return skills or (gettext("What each pupil needs next") if self.choice else "")


class TopicForm(PickerFields):
    topic = forms.ChoiceField(label=_("Topic"), required=False)
    needed_label: StrOrPromise = _("What each pupil needs next")

    def __init__(
        self, data: QueryDict | None, school_class: SchoolClass, topic: Topic, **initial: Any
    ) -> None:
        self.school_class = school_class
        initial |= {"topic": topic.choice, "chosen_skills": list(topic.skills)}
        super().__init__(data, initial=initial)
        field = self.fields["topic"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [
            ("", _("The same as the class")),
            (NEEDED, self.needed_label),
            (PICKED, _("Skills that I choose")),
            *subjects_by_strand(),
        ]

    @property
    def picker(self) -> Picker:
        return self.picker_for(self.school_class)

    @property
    def chosen(self) -> Topic:
        choice = self.cleaned_data["topic"]
        return Topic(choice, tuple(self.picked_skills()) if choice == PICKED else ())

    def clean_topic(self) -> str:
        """With scripts off, new ticks do not move the list to "ticked"."""
        topic: str = self.cleaned_data["topic"]
        if topic == PICKED and not self.picked_skills():
            raise forms.ValidationError(_("Tick at least one skill, or choose a topic."))
        return PICKED if "topic" not in self.changed_data and self.picked_skills() else topic


class OwnTopicForm(TopicForm):
    needed_label = _("What this pupil needs")

    def __init__(self, data: QueryDict | None, *, lesson: Lesson, pupil: Pupil) -> None:
        self.lesson, self.pupil = lesson, pupil
        own = OwnTopic.objects.filter(assignment=lesson.pk, pupil=pupil).first()
        super().__init__(data, pupil.school_class, Topic.of(own) if own else Topic())

    def save(self) -> None:
        give_topic(self.lesson, [self.pupil], self.chosen)


@transaction.atomic
def give_topic(lesson: Lesson, pupils: Collection[Pupil], topic: Topic) -> None:
    """A new row each time, whose id starts the pupil's plan afresh."""
    lock_classes(lesson.assignment.school_class_id)
    OwnTopic.objects.filter(assignment=lesson.pk, pupil__in=pupils).delete()
    if topic.choice:
        subject = topic.choice if topic.choice in SUBJECTS else ""
        OwnTopic.objects.bulk_create(
            OwnTopic(assignment_id=lesson.pk, pupil=pupil, skills=list(topic.skills), topic=subject)
            for pupil in pupils
        )


def own_topics_in(lesson: Lesson) -> dict[int, str]:
    """Their titles, by pupil."""
    rows = OwnTopic.objects.filter(assignment=lesson.pk)
    return {own.pupil_id: Topic.of(own).title for own in rows}
