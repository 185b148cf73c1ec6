"""Choosing a warm-up's questions, or a game for teams."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classroom.models import SchoolClass, User
from games.registry import GAMES
from games.whole_class.driving import WARM_UP_LENGTH, Plan
from quizzes.authoring.sets import sets_of
from quizzes.curriculum.registry import SUBJECTS
from quizzes.forms.picker import Picker, PickerFields
from quizzes.forms.skills import subjects_by_strand

PICKED = "picked"
MOST_QUESTIONS, MOST_MINUTES = 40, 120


class _QuestionsForm(PickerFields):
    topic = forms.ChoiceField(label=_("Topic"), required=False)

    def __init__(self, data: QueryDict | None, *, teacher: User, school_class: SchoolClass) -> None:
        super().__init__(data)
        self.school_class = school_class
        self.sets = {f"set:{each.pk}": each for each in sets_of(teacher)}
        sets = [(key, each.title) for key, each in self.sets.items()]
        topic = self.fields["topic"]
        assert isinstance(topic, forms.ChoiceField)
        topic.choices = [
            ("", _("What this class most needs")),
            (PICKED, _("Skills that I choose")),
            *subjects_by_strand(),
            *([(_("Question sets"), sets)] if sets else []),
        ]

    @property
    def picker(self) -> Picker:
        return self.picker_for(self.school_class)

    def clean_topic(self) -> str:
        topic: str = self.cleaned_data["topic"]
        if topic == PICKED and not self.picked_skills():
            raise forms.ValidationError(_("Tick at least one skill, or choose a topic."))
        if topic in self.sets and not self.sets[topic].questions.exists():
            raise forms.ValidationError(_("This set has no questions yet."))
        return topic

    def source(self) -> dict[str, Any]:
        topic = self.cleaned_data["topic"]
        skills = self.picked_skills() if topic in ("", PICKED) else []
        in_subject = topic if topic in SUBJECTS else ""
        return {"skills": skills, "topic": in_subject, "question_set": self.sets.get(topic)}


class WarmUpForm(_QuestionsForm):
    """Sent empty, it is the usual warm-up."""

    length = forms.IntegerField(
        label=_("Number of questions"),
        min_value=1,
        max_value=MOST_QUESTIONS,
        initial=WARM_UP_LENGTH,
        required=False,
    )

    def plan(self) -> Plan:
        source, length = self.source(), self.cleaned_data["length"] or WARM_UP_LENGTH
        if (own := source["question_set"]) is not None:
            length = min(length, own.questions.count())
        return Plan(length=length, **source)


class TeamGameForm(_QuestionsForm):
    game = forms.ChoiceField(
        choices=[(game.slug, game.title) for game in GAMES.values()], initial=next(iter(GAMES))
    )
    teams = forms.TypedChoiceField(
        label=_("Teams"), choices=[(n, n) for n in range(2, 5)], coerce=int, initial=2
    )
    minutes = forms.IntegerField(
        label=_("Minutes"), min_value=5, max_value=MOST_MINUTES, initial=20
    )
    questions_win_tiles = forms.BooleanField(
        label=_("In Months and Seasons, tiles are won by these questions"),
        required=False,
    )

    def plan(self) -> Plan:
        data = self.cleaned_data
        return Plan(
            game=GAMES[data["game"]],
            teams=data["teams"],
            minutes=data["minutes"],
            questions_win_tiles=data["questions_win_tiles"],
            **self.source(),
        )
