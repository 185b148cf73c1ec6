"""The teacher's forms for starting a lesson and carrying one on."""

from dataclasses import dataclass
from random import Random
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.models import Pupil, SchoolClass, User
from games import lessons, planning
from games.lessons import Plan, Seating
from games.models import Lesson
from games.places import TABLET_LETTERS, by_table, free_place, is_place, places_at
from games.registry import GAMES, Game
from games.rules.core import Options, Preset
from groundwork.numbers import whole_number
from quizzes.authoring.sets import sets_of
from quizzes.curriculum.registry import STRAND_OF, SUBJECTS
from quizzes.forms.picker import Picker, PickerFields
from quizzes.forms.skills import subjects_by_strand
from quizzes.models import QuestionSet

USUAL_MINUTES = 30
PICKED = "picked"  # The topic that stands for ticked skills.
EARLY_END = 2 / 3  # Of the lesson.


class AttendanceForm(forms.Form):
    present = forms.TypedMultipleChoiceField(
        label=_("Who is here?"),
        coerce=int,
        error_messages={"required": _("Tick at least one pupil.")},
    )
    minutes = forms.IntegerField(label=_("Minutes to play"), min_value=5, max_value=180)
    carry_on = forms.BooleanField(
        label=_("No last round: we will carry on another day"), required=False
    )

    def __init__(self, school_class: SchoolClass, data: QueryDict | None, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.school_class = school_class
        self.pupils = list(school_class.active_pupils())
        self.set_choices("present", [(pupil.pk, pupil.display_name) for pupil in self.pupils])
        self.initial.setdefault("present", [pupil.pk for pupil in self.pupils])

    def set_choices(self, name: str, choices: list[Any]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def attendance(self) -> list[tuple[Pupil, bool]]:
        ticked = {str(value) for value in self["present"].value()}
        return [(pupil, str(pupil.pk) in ticked) for pupil in self.pupils]

    def clean_present(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.pk in self.cleaned_data["present"]]


@dataclass(frozen=True)
class ProposedTable:
    number: int
    tablets: list[tuple[str, list[Pupil]]]  # Each by its place, such as `3A`.
    computers: int
    minutes: int
    fits: bool
    ends_early: bool


class LessonForm(PickerFields, AttendanceForm):
    """Always bound, so that it can propose tables; a first showing binds it to `usual_data`."""

    game = forms.ChoiceField(label=_("Game"), choices=[(g.slug, g.title) for g in GAMES.values()])
    topic = forms.ChoiceField(label=_("Topic"), required=False)
    questions_win_tiles = forms.BooleanField(
        label=_("Tiles are won by these questions, instead of by announcing"), required=False
    )
    tablets = forms.IntegerField(label=_("Tablets"), min_value=1, max_value=500)
    preset = forms.ChoiceField(
        label=_("Rules"),
        choices=[("lesson", _("Made for a lesson")), ("printed", _("As in the printed game"))],
    )
    table_size = forms.TypedChoiceField(
        label=_("Players at a table"),
        required=False,
        coerce=int,
        empty_value=None,
        choices=[("", _("As many as fit the time")), (2, "2"), (3, "3"), (4, "4")],
    )
    computers = forms.BooleanField(label=_("Computer players take empty seats"), required=False)

    def __init__(self, teacher: User, school_class: SchoolClass, data: QueryDict) -> None:
        super().__init__(school_class, data.copy())
        self.sets = {f"set:{one.pk}": one for one in sets_of(teacher)}
        self.set_choices(
            "topic",
            [
                ("", _("What each pupil needs next")),
                (PICKED, _("Skills that I choose")),
                *subjects_by_strand(),
                *(
                    [(_("Question sets"), [(key, one.title) for key, one in self.sets.items()])]
                    if self.sets
                    else []
                ),
            ],
        )
        self.chosen_game: Game = GAMES.get(data.get("game", ""), next(iter(GAMES.values())))
        self.chosen_preset: Preset = "printed" if data.get("preset") == "printed" else "lesson"
        self.options_basis = f"{self.chosen_game.slug}:{self.chosen_preset}"
        self.seating_basis = data.get("seating_basis", "")
        self.proposal: list[ProposedTable] = []
        self.plan: Plan | None = None
        self._add_option_fields(keep=data.get("options_basis") == self.options_basis)

    def picker(self) -> Picker:
        return self.picker_for(self.school_class)

    def offers_tiles(self) -> bool:
        """The calendar's own questions are announcements already."""
        topic = self.data.get("topic", "")
        skills = self.picked_skills() or (SUBJECTS[topic].skills if topic in SUBJECTS else ())
        is_outside = any(STRAND_OF[slug].slug != "calendar" for slug in skills)
        return self.chosen_game.has_announcements and (is_outside or topic in self.sets)

    def option_fields(self) -> list[forms.BoundField]:
        specs = self.chosen_game.option_specs
        return [self[f"option_{spec.name}"] for spec in specs if not spec.in_sight]

    def options_in_sight(self) -> list[forms.BoundField]:
        specs = self.chosen_game.option_specs
        return [self[f"option_{spec.name}"] for spec in specs if spec.in_sight]

    def problems(self) -> list[str]:
        """Shown beside the start button, away from the fields, so each names its own."""
        named = [f"{field.label}: {error}" for field in self for error in field.errors]
        return [*map(str, self.non_field_errors()), *named]

    def places(self) -> list[str]:
        """Where a pupil can be moved to: any tablet of any table, or a new table."""
        last = max((table.number for table in self.proposal), default=0)
        return [f"{number}{letter}" for number in range(1, last + 2) for letter in TABLET_LETTERS]

    def sent_places(self) -> dict[Pupil, str]:
        """As the page had them, also of a pupil who has just been unticked."""
        places = {pupil: self.data.get(f"place_{pupil.pk}", "") for pupil in self.pupils}
        return {pupil: place for pupil, place in places.items() if is_place(place)}

    def clean_topic(self) -> str:
        topic: str = self.cleaned_data["topic"]
        if topic in self.sets and not self.sets[topic].questions.exists():
            raise forms.ValidationError(gettext("This set has no questions yet."))
        if topic == PICKED and not self.picked_skills():
            raise forms.ValidationError(gettext("Tick at least one skill."))
        return topic

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        needed = planning.tablets_needed(len(data["present"]))
        if data["tablets"] < needed:
            message = gettext("At most four pupils can share a tablet. Tablets needed: %(count)d.")
            raise forms.ValidationError({"tablets": message % {"count": needed}})
        pace = lessons.seconds_per_turn(self.school_class, self.chosen_game.slug)
        turns = None if data["carry_on"] else planning.turns_in(data["minutes"], pace)
        size = self.table_size_for(turns)
        seating = self._seating(size)
        self.plan = self.plan_for([list(tablets.values()) for tablets in seating.values()], size)
        for number, tablets in seating.items():
            self._propose(self.plan, number, tablets, turns, pace)

    def table_size_for(self, turns: int | None) -> int:
        size: int | None = self.cleaned_data["table_size"]
        return size or planning.table_size_for(
            self.chosen_game.rules, self.chosen_preset, self._chosen_options(), turns
        )

    def plan_for(self, seating: Seating, size: int) -> Plan:
        data, skills = self.cleaned_data, self.picked_skills()
        return Plan(
            game=self.chosen_game,
            preset=self.chosen_preset,
            options=self._chosen_options(),
            topic=data["topic"] if data["topic"] in SUBJECTS and not skills else "",
            question_set=None if skills else self.sets.get(data["topic"]),
            skills=skills,
            questions_win_tiles=data["questions_win_tiles"] and self.offers_tiles(),
            minutes=data["minutes"],
            carry_on=data["carry_on"],
            tablets=data["tablets"],
            seating=seating,
            fewest_seats=size if data["computers"] else planning.SMALLEST_TABLE,
        )

    def _add_option_fields(self, *, keep: bool) -> None:
        """Another game or preset has other options, which start from its own defaults."""
        defaults = self.chosen_game.rules.preset_options(self.chosen_preset)
        open_label = (
            _("As many as fit the time") if self.chosen_preset == "lesson" else _("As printed")
        )
        data: Any = self.data
        for spec in self.chosen_game.option_specs:
            name = f"option_{spec.name}"
            if spec.values is None:
                self.fields[name] = forms.BooleanField(label=spec.label, required=False)
            else:
                choices = [("", open_label), *((value, str(value)) for value in spec.values)]
                self.fields[name] = forms.TypedChoiceField(
                    label=spec.label, required=False, coerce=int, empty_value=None, choices=choices
                )
            if not keep:
                data[name] = "on" if spec.values is None and defaults[spec.name] else ""

    def _chosen_options(self) -> Options:
        values = {
            s.name: self.cleaned_data[f"option_{s.name}"] for s in self.chosen_game.option_specs
        }
        return {name: value for name, value in values.items() if value is not None}

    def _seating(self, size: int) -> dict[int, dict[str, list[Pupil]]]:
        """The teacher's own places stand until she changes the tablets or the tables' size."""
        present: list[Pupil] = self.cleaned_data["present"]
        choices = f"{self.cleaned_data['tablets']}:{self.cleaned_data['table_size']}"
        earlier_choices, _colon, earlier_size = self.seating_basis.rpartition(":")
        self.seating_basis = f"{choices}:{size}"
        sent = self.sent_places()
        is_hand_made = earlier_choices == choices and sent != self._proposed_places(
            list(sent), whole_number(earlier_size) or size
        )
        if not is_hand_made:
            return by_table(self._proposed_places(present, size))
        places = {pupil: sent[pupil] for pupil in present if pupil in sent}
        for pupil in present:
            if pupil not in places:
                places[pupil] = free_place(by_table(places), self.cleaned_data["tablets"])
        return by_table(places)

    def _proposed_places(self, present: list[Pupil], size: int) -> dict[Pupil, str]:
        # Partners differ from lesson to lesson, and stay put while one lesson is being planned.
        mixed = Random(self.data.get("after", "")).sample(present, len(present))
        groups = planning.share_tablets(mixed, self.cleaned_data["tablets"])
        return places_at(planning.make_tables(groups, size))

    def _propose(
        self,
        plan: Plan,
        number: int,
        tablets: dict[str, list[Pupil]],
        turns: int | None,
        pace: float,
    ) -> None:
        pupils = planning.head_count(list(tablets.values()))
        if pupils > planning.LARGEST_TABLE:
            message = gettext("Table %(number)d has too many pupils. A table seats at most four.")
            self.add_error(None, message % {"number": number})
        players = min(max(pupils, plan.fewest_seats), planning.LARGEST_TABLE)
        options = planning.options_for(plan.game.rules, plan.preset, plan.options, players, turns)
        expected = plan.game.rules.expected_turns(options, players)
        self.proposal.append(
            ProposedTable(
                number=number,
                tablets=list(tablets.items()),
                computers=max(players - pupils, 0),
                minutes=round(expected * pace / 60),
                fits=turns is None or expected <= turns,
                ends_early=turns is not None and expected < turns * EARLY_END,
            )
        )


def usual_data(
    school_class: SchoolClass, last: Lesson | None, asked: QueryDict, *, teacher: User | None = None
) -> QueryDict:
    """The last lesson's choices, with everybody present."""
    pupils = list(school_class.active_pupils().values_list("pk", flat=True))
    data = QueryDict(mutable=True)
    data.setlist("present", [str(pk) for pk in pupils])
    data["after"] = str(last.pk if last else 0)
    data["game"] = asked.get("game") or (last.game if last else next(iter(GAMES)))
    data["preset"] = last.preset if last else "lesson"
    data["minutes"] = str(last.minutes if last else USUAL_MINUTES)
    tablets = last.tablets if last else -(-len(pupils) // 2)
    data["tablets"] = str(max(tablets, planning.tablets_needed(len(pupils)), 1))
    data["topic"] = last.assignment.topic if last else ""
    if last and (set_id := last.assignment.question_set_id):
        usable = sets_of(teacher) if teacher else QuestionSet.objects.all()
        if usable.filter(pk=set_id, questions__isnull=False).exists():
            data["topic"] = f"set:{set_id}"
    if question_set := asked.get("question_set"):
        data["topic"] = f"set:{question_set}"
    elif skills := asked.getlist("chosen_skills") or (last.assignment.skills if last else []):
        data["topic"] = PICKED
        data.setlist("chosen_skills", [slug for slug in skills if slug in STRAND_OF])
    data["questions_win_tiles"] = "on" if last and last.assignment.questions_win_tiles else ""
    return data
