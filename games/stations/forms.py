"""The lesson form for any number of tablets, and the form for one saved group."""

from dataclasses import dataclass, replace
from datetime import timedelta
from random import Random
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.models import Pupil, SchoolClass, User
from games import lessons, planning
from games.forms import LessonForm
from games.models import Lesson
from games.own_topics import NEEDED, Topic, TopicForm
from games.stations import grouping, groups, rotating
from games.stations.grouping import Draft
from games.stations.models import CHANGING_PLACES, LONGEST_NAME, Group
from games.stations.signs import Sign
from groundwork.numbers import whole_number
from quizzes.curriculum.registry import SUBJECTS
from quizzes.forms.skills import subjects_by_strand

SAVED, MIXED, BY_NEED = "saved", "mixed", "need"
AS_THE_CLASS = "class"


@dataclass(frozen=True)
class ProposedRound:
    draft: Draft
    topic_field: forms.BoundField
    places: list[tuple[Pupil, Sign]]  # Each pupil, and the group that they were proposed for.


class RoomForm(LessonForm):
    """With too few tablets for everybody it plans stations, and with none it seats nobody.

    In a group's topic and a pupil's group, an empty value means "as proposed". So her own changes
    stand while the rest follows who is here.
    """

    tablets = forms.IntegerField(label=_("Tablets"), min_value=0, max_value=500)
    stations = forms.BooleanField(
        label=_("Stations: groups take turns at the tablets"), required=False
    )
    grouping = forms.ChoiceField(label=_("Groups"), required=False)
    teams = forms.TypedChoiceField(
        label=_("Teams"), choices=[(n, n) for n in range(2, 5)], coerce=int, required=False
    )

    def __init__(self, teacher: User, school_class: SchoolClass, data: QueryDict) -> None:
        super().__init__(teacher, school_class, data)
        self.teacher = teacher
        self.saved = groups.as_drafts(school_class)
        ways = {SAVED: _("My saved groups")} if self.saved else {}
        ways |= {MIXED: _("Mixed, to fit the tablets"), BY_NEED: _("By what they need")}
        self.set_choices("grouping", list(ways.items()))
        self.way = data["grouping"] if data.get("grouping") in ways else next(iter(ways))
        own: Any = self.data
        own["grouping"] = self.way
        # Unticking an absent pupil must not turn the stations that she was shown into tables.
        if "too_few" in data and data["too_few"] == data.get("tablets"):
            own["stations"] = "on"
        self.rounds: list[ProposedRound] = []
        self.has_no_tablets = self.has_too_few = self.found_no_needs = False
        self.round_minutes = self.total_minutes = self._size = 0

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        self.has_no_tablets = data["tablets"] == 0
        self.has_too_few = data["tablets"] < planning.tablets_needed(len(data["present"]))
        if self.has_no_tablets:
            self.plan = self.plan_for([], planning.SMALLEST_TABLE)
        elif self.has_too_few or data["stations"]:
            self._propose_rounds()
        else:
            super().clean()

    @property
    def can_start(self) -> bool:
        """Stations start only from a page that showed them."""
        is_valid = self.is_valid()
        is_seen = not self.rounds or "rounds_shown" in self.data
        return is_valid and is_seen and not self.has_no_tablets

    def start(self) -> Lesson:
        assert self.plan is not None
        after = whole_number(self.data.get("after"))
        if not self.rounds:
            return lessons.start_lesson(self.teacher, self.school_class, self.plan, after=after)
        if self.way == SAVED:
            groups.note_used(self.school_class)
        drafts = [one.draft for one in self.rounds if one.draft.pupils]
        return rotating.start_rotation(
            self.teacher, self.school_class, self.plan, drafts, self._size, after=after
        )

    def _propose_rounds(self) -> None:
        data = self.cleaned_data
        drafts = self._drafts()
        proposed = {pupil: draft.sign for draft in drafts for pupil in draft.pupils}
        signs = {str(draft.sign.number): draft.sign for draft in drafts}
        chosen = {
            pupil: signs.get(self.data.get(f"group_{self.way}_{pupil.pk}", ""), proposed[pupil])
            for pupil in data["present"]
        }
        for draft in drafts:
            self._propose_round(draft, {p: proposed[p] for p in chosen if chosen[p] == draft.sign})
        count = len(set(chosen.values()))
        play = rotating.playing_time(timedelta(minutes=data["minutes"]), count)
        self.round_minutes = (play + CHANGING_PLACES) // timedelta(minutes=1)
        self.total_minutes = self.round_minutes * count
        pace = lessons.seconds_per_turn(self.school_class, self.chosen_game.slug)
        turns = None if data["carry_on"] else planning.turns_in(play / timedelta(minutes=1), pace)
        self._size = self.table_size_for(turns)
        self.plan = self.plan_for([], self._size)

    def _drafts(self) -> list[Draft]:
        data, rng = self.cleaned_data, Random(self.data.get("after", ""))
        drafts = self.saved if self.way == SAVED else []
        if self.way == BY_NEED:
            drafts = grouping.by_need(self.pupils, rng)
            self.found_no_needs = not drafts
        if not drafts:  # Of the whole class, so that nobody changes group as she ticks who is here.
            count = grouping.fitting_count(len(data["present"]), data["tablets"], data["minutes"])
            drafts = grouping.mixed(self.pupils, count, rng)
        return grouping.fit_to_room(drafts, data["present"], data["tablets"], data["minutes"], rng)

    def _propose_round(self, draft: Draft, places: dict[Pupil, Sign]) -> None:
        name = f"topic_{self.way}_{draft.sign.number}"
        as_the_class = _("The same as the class")
        choices = [
            ("", draft.topic.title or as_the_class),
            *([(AS_THE_CLASS, as_the_class)] if draft.topic.choice else []),
            (NEEDED, _("What each pupil needs next")),
            *subjects_by_strand(),
        ]
        self.fields[name] = forms.ChoiceField(label=_("Topic"), required=False, choices=choices)
        sent = self.data.get(name, "")
        topic = Topic() if sent == AS_THE_CLASS else draft.topic
        if sent == NEEDED or sent in SUBJECTS:
            topic = Topic(sent)
        draft = replace(draft, pupils=list(places), topic=topic)
        self.rounds.append(ProposedRound(draft, self[name], list(places.items())))
        if planning.tablets_needed(len(places)) > self.cleaned_data["tablets"]:
            message = gettext("%(group)s: too many pupils. At most four can share a tablet.")
            self.add_error(None, message % {"group": draft.sign.title})


class GroupForm(TopicForm):
    name = forms.CharField(
        label=_("Your name for it"),
        help_text=_("Pupils never see the name or the topic. They know their group by its fruit."),
        max_length=LONGEST_NAME,
        required=False,
    )

    def __init__(self, data: QueryDict | None, group: Group) -> None:
        super().__init__(data, group.school_class, group.topic, name=group.name)
