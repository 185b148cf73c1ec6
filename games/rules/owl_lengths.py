"""How long a game of Don't Be Cross, Owl! takes, and which one fits a lesson.

Lengths are median turns between computer players who are right 80% of the time.
"""

from collections.abc import Collection

from games.rules.owl_state import LOOP_LENGTH, Settings

PATHS = range(12, LOOP_LENGTH + 4, 4)
# With the printed deck on the whole path, by players and pawns.
FIRST_WINNER_TURNS = {2: (23, 54, 89, 127), 3: (34, 81, 134, 198), 4: (44, 110, 197, 286)}
# With safe and bold cards and two pawns, by players and path.
RACE_TURNS = {
    2: (18, 24, 32, 38, 44, 50, 56, 62),
    3: (27, 39, 48, 60, 72, 81, 90, 105),
    4: (40, 52, 68, 88, 102, 122, 136, 152),
}
TOGETHER_TURNS = {
    2: (18, 24, 30, 36, 42, 48, 54, 60),
    3: (25, 34, 43, 51, 60, 69, 78, 87),
    4: (31, 42, 54, 65, 77, 88, 100, 111),
}
# Roughly how much longer the same simulation makes a game with these options.
PAWNS_FACTOR = {2: (0.45, 1, 1.5, 2.2), 3: (0.4, 1, 1.65, 2.4), 4: (0.35, 1, 1.85, 3.0)}
MOVING_BACK_FACTOR = 1.13
PLAYING_ON_FACTOR = {2: 1.0, 3: 1.17, 4: 1.27}
# On a shorter path than this, pawns do little but land on each other.
SHORTEST_PATH = {2: 12, 3: 16, 4: 20}
# Half of all games take longer than the median, so it should leave some time over.
MOST_FILLED = 0.93


def expected_turns(settings: Settings, players: int) -> int:
    path, pawns = PATHS.index(settings.path), settings.pawns
    if settings.together:
        turns = TOGETHER_TURNS[players][path] * pawns / 2
    elif settings.bold_cards:
        turns = RACE_TURNS[players][path] * PAWNS_FACTOR[players][pawns - 1]
    else:
        turns = FIRST_WINNER_TURNS[players][pawns - 1] * settings.path / LOOP_LENGTH
    plays_on = settings.play_on and not settings.together
    return round(
        turns
        * (MOVING_BACK_FACTOR if settings.wrong_moves_back else 1)
        * (PLAYING_ON_FACTOR[players] if plays_on else 1)
    )


def fitting(settings: Settings, chosen: Collection[str], players: int, turns: int) -> Settings:
    """The longest game that leaves some time over, else the shortest."""
    games = _games(settings, chosen, players)
    fit = [game for game in games if expected_turns(game, players) <= turns * MOST_FILLED]
    return fit[-1] if fit else games[0]


def _games(settings: Settings, chosen: Collection[str], players: int) -> list[Settings]:
    """Shortest first. The path grows to its full length before another pawn is added."""
    paths = [settings.path] if "path" in chosen else PATHS[PATHS.index(SHORTEST_PATH[players]) :]
    # One pawn is left only to a game that can neither shorten its path nor keeps two on it.
    fewest = 1 if "path" in chosen and not settings.two_on_path else 2
    games: list[Settings] = []
    for pawns in [settings.pawns] if "pawns" in chosen else range(fewest, 5):
        longest = expected_turns(games[-1], players) if games else 0
        sized = (settings._replace(pawns=pawns, path=path) for path in paths)
        games += [game for game in sized if expected_turns(game, players) > longest]
    return games
