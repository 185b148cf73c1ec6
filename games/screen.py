"""What one tablet shows of a table. Templates get this, and never the state itself."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import orjson
from django.template.loader import select_template
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from classroom.models import Tablet
from games import adults, questions
from games.models import Seat
from games.playing import SERVER_ACTIONS, Refusal, Reply
from games.rules.core import Action
from games.tables import Sitting
from groundwork.recent import Recent
from quizzes.delivery.showing import showing
from quizzes.models import OpenQuestion
from quizzes.questions.controls.control import Room
from quizzes.questions.controls.registry import room_for

UPDATE = "games/play/update.html"
COMPUTER_PICTURE = "robot-face"
TEMPLATE_PARTS = (
    "board",
    "pieces",
    "targets",
    "controls",
    "prize",
    "shelf",
    "score",
    "captions",
    "tour",
    "mini",
)
NOTICES: dict[Refusal, StrOrPromise] = {
    "game_over": _("This game is over."),
    "not_your_turn": _("It is not your turn yet."),
    "not_allowed": _("You can't do that now."),
    "stale": _("The game has moved on. Look at the board."),
    "paused": _("The game is paused. Listen to your teacher."),
}

# A question along stays open through many of the others' moves.
_covering: Recent[bool] = Recent(1000)


@dataclass(frozen=True)
class Player:
    number: int
    pupil_id: int | None  # None for the computer, and for a parent.
    name: str
    animal: str  # The pupil's own picture.
    hand: Any  # What the game's `board_context` says that the seat holds.
    is_computer: bool
    is_here: bool  # On this tablet.
    is_missing: bool  # A pupil who has not signed in anywhere.
    is_on_turn: bool
    actions: Sequence[Action]  # What this tablet may send for the seat.
    score: int
    place: int

    @property
    def may(self) -> set[str]:
        return {action.kind for action in self.actions}


@cache
def game_templates(slug: str) -> dict[str, Any]:
    """A game's own templates, with plain ones for the parts that it leaves out."""
    return {
        part: select_template([f"games/{slug}/{part}.html", f"games/plain/{part}.html"])
        for part in TEMPLATE_PARTS
    }


def board_context(sitting: Sitting, here: Sequence[Seat] = ()) -> dict[str, Any]:
    """What anyone at the table may see; `here` are the seats that the viewer plays."""
    game, view = sitting.game, sitting.rules.view_for(sitting.state)
    board = game.board_context(view) if game.board_context else {}
    players = _players(sitting, here, board.get("hands"))
    return {
        "table": sitting.table,
        "assignment": lambda: sitting.assignment,  # Read only where a template asks.
        "game": game,
        "templates": game_templates(game.slug),
        "view": view,
        "board": board,
        "players": players,
        "mover": next((player for player in players if player.is_on_turn), None),
        "last_round": sitting.rules.is_last_round(sitting.state),
    }


def tablet_context(sitting: Sitting, tablet: Tablet, reply: Reply) -> dict[str, Any]:
    table, here = sitting.table, sitting.seats_on(tablet)
    context = board_context(sitting, here)
    players, mover = context["players"], context["mover"]
    asked_seat, asked = _question_on(sitting, here)
    again = asked is not None and asked.key == reply.question_key
    mine = [player for player in players if player.is_here]
    shelf_owner = max(mine, key=lambda player: (player.is_on_turn, bool(player.actions)))
    speaks = any(seat.pupil and seat.pupil.is_read_to for seat in here)
    answerer = reply.answer.pupil_id if reply.answer else None
    # Collected tiles would give an open question's answer away.
    shows_shelf = mover is not None and asked is None and not table.paused
    asked_of = players[asked_seat.number] if asked_seat else None
    is_along = asked_of is not None and not asked_of.is_on_turn and not again
    return context | {
        "mine": mine,
        "shelf_owner": shelf_owner,
        "shelf_key": _shelf_key(sitting, [shelf_owner, *mine], speaks) if shows_shelf else "",
        "my_turn": mover is not None and mover.is_here and not table.paused,
        "picking_first": table.first_seat is None and not table.paused,
        "ranking": sorted(players, key=lambda player: player.place) if table.finished_at else [],
        "speaks": speaks,
        "asked": asked,
        "asked_of": asked_of,
        "along_key": asked and is_along and (_look_of(sitting, asked), _faces(mine), speaks),
        "watching_key": mover and (_faces([mover, *mine]), mover.is_missing),
        "covers_board": asked is not None
        and _covering.get(_look_of(sitting, asked), lambda: _covers_board(sitting, asked)),
        "typed": reply.typed if again else "",
        "is_redrawn": again,
        "notice": reply.invalid if again else "",
        "answer": reply.answer,
        "answered_by": next((one for one in mine if one.pupil_id == answerer), None),
        "lingers": reply.answer is not None and reply.answer.needs_reading,
        "refusal": NOTICES[reply.refusal] if reply.refusal else "",
        "position_key": _position_key(sitting, players),
        "events": orjson.dumps(table.recent_events).decode(),
    }


def _faces(players: Sequence[Player]) -> Hashable:
    return tuple((one.number, one.name, one.animal, one.is_on_turn) for one in players)


def _look_of(sitting: Sitting, asked: OpenQuestion) -> Hashable:
    """All that an open question is drawn from."""
    pupil = asked.pupil
    return (
        (sitting.table.game, sitting.table.school_class.language),
        (asked.key, asked.helped, orjson.dumps([asked.content, asked.missed])),
        (pupil.large_text, pupil.always_pictures, pupil.is_read_to),
    )


def _position_key(sitting: Sitting, players: Sequence[Player]) -> Hashable:
    """All that the pieces and the list of players are drawn from."""
    return sitting.table.game, orjson.dumps(sitting.table.state), _faces(players)


def _shelf_key(sitting: Sitting, owners: Sequence[Player], speaks: bool) -> str:
    """All that a shelf is drawn from. In a game with no hands, that is the whole state."""
    held = [(one.number, one.name, one.animal, one.hand or sitting.table.state) for one in owners]
    return repr([sitting.table.game, held, speaks])


def _covers_board(sitting: Sitting, asked: OpenQuestion) -> bool:
    """Because the board would give the answer away, or the question needs the room."""
    if asked.helped or asked.pupil.large_text:
        return True
    prompt = showing(asked).prompt
    if prompt.covers_calendar and sitting.game.shows_calendar:
        return True
    return room_for(prompt) > Room.BESIDE_BOARD


def _players(sitting: Sitting, here: Sequence[Seat], hands: Sequence[Any] | None) -> list[Player]:
    table, rules, mover = sitting.table, sitting.rules, sitting.on_turn
    standings = {standing.seat: standing for standing in rules.standings(sitting.state)}
    playing = {seat.number for seat in here if mover is not None and not table.paused}
    people = [sitting.adult if sitting.is_adults(seat) else seat.pupil for seat in sitting.seats]
    return [
        Player(
            number=seat.number,
            pupil_id=seat.pupil_id,
            name=person.display_name if person else gettext("Computer"),
            animal=person.animal if person else COMPUTER_PICTURE,
            hand=hands[seat.number] if hands else None,
            is_computer=person is None,
            is_here=seat in here,
            is_missing=seat.pupil is not None and seat.tablet_id is None,
            is_on_turn=seat is mover,
            actions=[
                action
                for action in rules.legal_actions(sitting.state, seat.number)
                if action.kind not in SERVER_ACTIONS
            ]
            if seat.number in playing
            else (),
            score=standings[seat.number].score,
            place=standings[seat.number].place,
        )
        for seat, person in zip(sitting.seats, people, strict=True)
    ]


def _question_on(sitting: Sitting, here: Sequence[Seat]) -> tuple[Seat | None, OpenQuestion | None]:
    table, mover = sitting.table, sitting.on_turn
    if table.paused or mover is None:
        return None, None
    if mover in here:
        if sitting.rules.due(sitting.state) is None:
            return None, None
        if sitting.is_adults(mover):
            return mover, adults.open_question(sitting)
        return mover, questions.question_of(mover, questions.turn_place(table.pk))
    for seat in here:
        if seat.number in table.along_open:
            return seat, questions.question_of(seat, questions.along_place(table.pk))
    return None, None
