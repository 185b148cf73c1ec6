"""The games on offer. A new one needs its rules, its templates and an entry here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from classroom.models import SchoolClass
from games.boards import months_pieces, owl_pieces, printouts
from games.rules import months, owl, transcripts
from games.rules.core import Event, Rules


@dataclass(frozen=True)
class OptionSpec:
    """A field of the teacher's form: a whole number among `values`, or else a tick box."""

    name: str
    label: StrOrPromise
    values: range | None = None
    in_sight: bool = False  # Not under "More options".


ALONG = OptionSpec("along", _("Waiting players answer along"))
SECOND_TRY = OptionSpec("second_try", _("A miss may be tried again, with help"))


@dataclass(frozen=True)
class Game:
    slug: str  # Also its folder under templates/games/.
    title: StrOrPromise
    blurb: StrOrPromise
    picture: str  # An emoji's Unicode name, with hyphens: "sun-with-face".
    rules: Rules[Any]
    option_specs: tuple[OptionSpec, ...] = (ALONG,)  # One for each of the rules' options.
    youngest_starts: bool = False  # Else seat 0 does.
    shows_calendar: bool = False  # Its board gives away the order of months and days.
    # Turns `rules.view_for(state)` into what the game's templates draw. `hands` goes by seat.
    board_context: Callable[[Any], Mapping[str, Any]] | None = None
    # Gives its print.html the pieces to cut out, for a level.
    printout: Callable[[int, Random], Mapping[str, Any]] | None = None
    transcript: Callable[[Any, Sequence[Event]], transcripts.Transcript] = transcripts.any_game
    has_announcements: bool = False  # The teacher may have her questions asked instead.
    # As `printout`, given also a topic and the class.
    topic_printout: Callable[[int, Random, str, SchoolClass], Mapping[str, Any]] | None = None


MONTHS = Game(
    slug="months",
    title=_("Months and Seasons"),
    blurb=_("Travel round the year, collect months and days, and finish your picture."),
    picture="sun-with-face",
    rules=months,
    option_specs=(
        OptionSpec("head_start", _("Puzzle pieces in place at the start"), months.HEAD_STARTS),
        OptionSpec("must_claim", _("Pupils must remember to ask for their tile")),
        OptionSpec("topic_questions", _("A field with no tile to take asks a question too")),
        OptionSpec("snap_pieces", _("The picture fits itself once all six pieces are owned")),
        OptionSpec("ends_when_all_may", _("The game ends once every player may end it")),
        SECOND_TRY,
        ALONG,
    ),
    youngest_starts=True,
    shows_calendar=True,
    has_announcements=True,
    board_context=months_pieces.on_the_board,
    printout=printouts.months,
    transcript=transcripts.months,
)

OWL = Game(
    slug="owl",
    title=_("Don't Be Cross, Owl!"),
    blurb=_("Answer the cards to carry your animal's food round the forest to its store."),
    picture="owl",
    rules=owl,
    option_specs=(
        OptionSpec("pawns", _("Pawns for each player"), owl.PAWNS),
        OptionSpec("path", _("Fields on the path"), owl.PATHS),
        OptionSpec("together", _("Each table plays as a team, and wins together"), in_sight=True),
        OptionSpec("bold_cards", _("Pupils choose between a safe card and a bold one")),
        OptionSpec("two_on_path", _("Two pawns are kept on the path, at no cost of a turn")),
        OptionSpec("equal_turns", _("All who get home in the same round share their place")),
        OptionSpec("stories", _("Story cards are in the deck")),
        OptionSpec("wrong_moves_back", _("A wrong answer moves the pawn back")),
        OptionSpec("levelled_numbers", _("Number cards follow each pupil's level")),
        OptionSpec("must_read", _("Pupils must remember to tap “I read it”")),
        OptionSpec("brings_in_by_itself", _("A pawn comes in by itself when none is on the path")),
        OptionSpec("play_on", _("The others play on after the first winner")),
        OptionSpec("bear_costs_next_turn", _("The bear also costs the next turn")),
        SECOND_TRY,
        ALONG,
    ),
    board_context=owl_pieces.on_the_board,
    printout=printouts.owl,
    topic_printout=printouts.owl_on_topic,
    transcript=transcripts.owl,
)

GAMES: dict[str, Game] = {game.slug: game for game in (MONTHS, OWL)}
