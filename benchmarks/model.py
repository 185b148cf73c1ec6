#!/usr/bin/env python
"""Score the learner model beside a plain layered Elo, on a file of answers in several shapes.

The shapes stand in for data that the constants were not chosen on.
"""

import argparse
import zlib
from collections import Counter, defaultdict
from pathlib import Path

import scratch

scratch.start_django()

from quizzes.progress.attempt_files import read_attempts  # noqa: E402
from quizzes.progress.evaluation import forecast, score  # noqa: E402
from quizzes.progress.model import Step, chance_of  # noqa: E402

PLAIN_STEPS = (Step(0.4, 0.1), Step(0.2, 0.05), Step(0.3, 0.01), Step(0.4, 0.02))


def plain_elo(attempts):
    """The same four layers, and recent success with a fixed weight of 2."""
    ratings, updates, recent = defaultdict(float), Counter(), defaultdict(float)
    for pupil, skill, item, right in attempts:
        keys = list(enumerate([pupil, (pupil, skill), skill, (skill, item)]))
        chance = chance_of(sum(ratings[key] for key in keys) + 2 * recent[pupil, skill])
        for key, step in zip(keys, PLAIN_STEPS, strict=True):
            ratings[key] += (right - chance) * step.after(updates[key])
            updates[key] += 1
        recent[pupil, skill] = 0.75 * recent[pupil, skill] + 0.25 * right
        yield chance, right


def shapes(attempts):
    given, placed = Counter(), []
    for attempt in attempts:
        placed.append((given[attempt.pupil], attempt))
        given[attempt.pupil] += 1
    return {
        "as it is": attempts,
        "pupils taking turns": [each for _, each in sorted(placed, key=lambda pair: pair[0])],
        "each pupil's first 100 answers": [each for place, each in placed if place < 100],
        "a new pupil every 100 answers": [
            each._replace(pupil=f"{each.pupil} {place // 100}") for place, each in placed
        ],
        "no item seen twice": [each._replace(item=str(n)) for n, each in enumerate(attempts)],
        "skills merged into 10": [
            each._replace(skill=str(zlib.crc32(each.skill.encode()) % 10)) for each in attempts
        ],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="as for evaluate_model")
    for name, attempts in shapes(list(read_attempts(parser.parse_args().file))).items():
        print(f"{name} ({len(attempts)} answers)")
        for title, model in (("Owlwood", forecast), ("plain Elo", plain_elo)):
            got = score(list(model(attempts)))
            auc = "none" if got.auc is None else f"{got.auc:.3f}"
            print(f"  {title:10} AUC {auc}  log loss {got.log_loss:.3f}  ECE {got.ece:.3f}")


if __name__ == "__main__":
    main()
