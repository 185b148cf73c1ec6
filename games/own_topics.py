"""One pupil's own topic in a lesson, at the same table as the others."""

from django import forms
from django.db import transaction
from django.http import QueryDict
from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.locks import lock_classes
from classroom.models import Pupil
from games.models import Lesson
from quizzes.curriculum.registry import SUBJECTS, skill_title
from quizzes.forms.picker import Picker, PickerFields
from quizzes.forms.skills import subjects_by_strand
from quizzes.models import OwnTopic

NEEDED, PICKED = "needed", "picked"


class OwnTopicForm(PickerFields):
    topic = forms.ChoiceField(label=_("Topic"), required=False)

    def __init__(self, data: QueryDict | None, *, lesson: Lesson, pupil: Pupil) -> None:
        self.lesson, self.pupil = lesson, pupil
        own = OwnTopic.objects.filter(assignment=lesson.pk, pupil=pupil).first()
        topic = "" if own is None else PICKED if own.skills else own.topic or NEEDED
        super().__init__(data, initial={"topic": topic, "chosen_skills": own.skills if own else []})
        field = self.fields["topic"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [
            ("", _("The same as the class")),
            (NEEDED, _("What this pupil needs")),
            (PICKED, _("Skills that I choose")),
            *subjects_by_strand(),
        ]

    @property
    def picker(self) -> Picker:
        return self.picker_for(self.pupil.school_class)

    def clean_topic(self) -> str:
        """With scripts off, new ticks do not move the list to "ticked"."""
        topic: str = self.cleaned_data["topic"]
        if topic == PICKED and not self.picked_skills():
            raise forms.ValidationError(_("Tick at least one skill, or choose a topic."))
        return PICKED if "topic" not in self.changed_data and self.picked_skills() else topic

    @transaction.atomic
    def save(self) -> None:
        """A new row each time, whose id starts the pupil's plan afresh."""
        topic = self.cleaned_data["topic"]
        lock_classes(self.pupil.school_class_id)
        OwnTopic.objects.filter(assignment=self.lesson.pk, pupil=self.pupil).delete()
        if topic:
            OwnTopic.objects.create(
                assignment_id=self.lesson.pk,
                pupil=self.pupil,
                skills=self.picked_skills() if topic == PICKED else [],
                topic=topic if topic in SUBJECTS else "",
            )


def own_topics_in(lesson: Lesson) -> dict[int, str]:
    """Their titles, by pupil."""
    return {own.pupil_id: _title(own) for own in OwnTopic.objects.filter(assignment=lesson.pk)}


def _title(own: OwnTopic) -> str:
    if own.topic in SUBJECTS:
        return str(SUBJECTS[own.topic].title)
    skills = Truncator(", ".join(map(skill_title, own.skills))).chars(40)
    return skills or gettext("What this pupil needs")
