from collections import Counter
from collections.abc import Callable
from functools import partial
from math import ceil
from statistics import fmean, median
from typing import Any

from django.core.management import CommandError, CommandParser

from games import planning
from games.registry import GAMES, Game
from games.rules import owl, shared, simulation
from games.rules.core import Action, Options
from groundwork import commands

GAME_COUNTS = range(1, 100_001)
MINUTES = range(1, 601)
HABITS = ("safe", owl.BOLD)


class Command(commands.Command):
    help = "Let computer players play whole games, and tell how long they took and who won."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME", choices=list(GAMES), help=" or ".join(GAMES))
        parser.add_argument("--players", type=int, default=2, help="2 to 4 (default: 2)")
        parser.add_argument("--games", type=int, default=100, help="how many (default: 100)")
        parser.add_argument("--seed", type=int, default=0, help="the same seed, the same games")
        parser.add_argument("--preset", choices=["printed", "lesson"], default="lesson")
        parser.add_argument(
            "--accuracy", type=float, default=0.8, help="share of right answers (default: 0.8)"
        )
        parser.add_argument("--stories", action="store_true", help="add the story cards")
        parser.add_argument("--tablets", type=int, help="at the table (default: one a seat)")
        parser.add_argument("--minutes", type=int, help="fit the game to a lesson of this length")
        parser.add_argument("--cards", metavar="safe,bold,…", help="each seat's habit in owl")
        parser.add_argument("--together", action="store_true", help="the table wins together")
        self.add_json_flag(parser)

    def handle(self, *args: Any, **flags: Any) -> None:
        game, players = GAMES[flags["game"]], flags["players"]
        tablets = players if flags["tablets"] is None else flags["tablets"]
        options = _checked_options(game, tablets, flags)
        habit = _checked_habit(options, flags)
        lengths, questions = [], []
        wins: Counter[int] = Counter()
        for number in range(flags["games"]):
            played = simulation.play(
                game.rules,
                options,
                players=players,
                tablets=tablets,
                seed=shared.chance(flags["seed"], f"game {number}", 2**63),
                accuracy=flags["accuracy"],
                habit=habit,
            )
            if flags["json"]:
                self.print_json(_record(game, played))
            lengths.append(game.rules.turns_played(played.state))
            questions.append(fmean(played.questions))
            wins.update(one.seat for one in game.rules.standings(played.state) if one.place == 1)
        if not flags["json"]:
            self.stdout.write(f"{game.title}: {players} players, {flags['preset']} preset")
            self.stdout.write(_summary(lengths, questions, [wins[one] for one in range(players)]))


def _checked_options(game: Game, tablets: int, flags: dict[str, Any]) -> Options:
    try:
        shared.require("--players", flags["players"], shared.PLAYERS)
        shared.require("--games", flags["games"], GAME_COUNTS)
        shared.require("--tablets", tablets, range(1, flags["players"] + 1))
        if flags["minutes"] is not None:
            shared.require("--minutes", flags["minutes"], MINUTES)
    except ValueError as error:
        raise CommandError(error) from None
    if not 0 <= flags["accuracy"] <= 1:
        raise CommandError(f"--accuracy must be from 0 to 1, not {flags['accuracy']:g}.")
    chosen = {name: True for name in ("stories", "together") if flags[name]}
    for name in chosen:
        if name not in game.rules.preset_options(flags["preset"]):
            raise CommandError(f"--{name} does not apply: {game.slug} has no such option.")
    turns = flags["minutes"] and planning.turns_in(flags["minutes"], planning.SECONDS_PER_TURN)
    return planning.options_for(game.rules, flags["preset"], chosen, flags["players"], turns)


def _checked_habit(options: Options, flags: dict[str, Any]) -> Callable[[Action], Action] | None:
    if flags["cards"] is None:
        return None
    if not options.get("bold_cards"):
        raise CommandError("--cards applies only to the lesson preset of owl.")
    habits = [habit.strip() for habit in flags["cards"].split(",")]
    if len(habits) != flags["players"] or not set(habits) <= set(HABITS):
        raise CommandError(f"--cards needs safe or bold for each of the {flags['players']} seats.")
    return partial(owl.with_habits, habits)


def _record(game: Game, played: simulation.Played) -> dict[str, Any]:
    record = {"game": game.slug, "players": len(played.questions), "questions": played.questions}
    if game.rules.is_last_round(played.state):
        record["cut_short"] = True
    return record | game.transcript(game.rules.view_for(played.state), played.events)


def _summary(lengths: list[int], questions: list[float], wins: list[int]) -> str:
    ninetieth = sorted(lengths)[ceil(0.9 * len(lengths)) - 1]
    lines = [
        f"Games: {len(lengths)}",
        f"Turns: median {median(lengths):g}, 90th percentile {ninetieth}",
        f"Questions per pupil: {fmean(questions):.1f}",
        "Wins by seat: " + ", ".join(f"{seat}: {count}" for seat, count in enumerate(wins)),
    ]
    if cut_short := sum(length >= simulation.MOST_TURNS for length in lengths):
        lines.append(f"Cut short by a last round after {simulation.MOST_TURNS} turns: {cut_short}")
    return "\n".join(lines)
