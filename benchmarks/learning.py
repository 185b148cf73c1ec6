#!/usr/bin/env python
"""Invented pupils through the real services: do questions fit, and are faulty rules found?"""

import argparse
import json
from collections import Counter
from random import Random
from statistics import mean

import scratch

scratch.start_django()

from classroom.models import SchoolClass  # noqa: E402
from quizzes.curriculum.languages import LANGUAGES  # noqa: E402
from quizzes.curriculum.registry import (  # noqa: E402
    MISTAKES,
    SKILLS,
    STRAND_PREFIX,
    STRANDS,
    TOPICS,
    generate,
)
from quizzes.models import Assignment  # noqa: E402
from quizzes.progress.summary import summary_of  # noqa: E402
from tests.support import simulated  # noqa: E402
from tests.support.cast import make_pupil  # noqa: E402

YEARS_AHEAD = (-1.5, -0.75, 0, 0.75, 1.5)
LEVELS = (1, 2, 3)


def fit(pupils: int, lessons: int) -> dict:
    classes = [SchoolClass.objects.create(name=f"Level {level}", level=level) for level in LEVELS]
    children = []
    for seed in range(pupils):
        pupil = make_pupil(classes[seed % len(classes)], f"Child {seed}")
        children.append(simulated.Child(pupil, YEARS_AHEAD[seed % len(YEARS_AHEAD)], seed))
    played = list(simulated.play_lessons(children, lessons).values())
    shares = [simulated.share_right(answers[50:]) for answers in played]
    size = simulated.LESSON_QUESTIONS
    on_two_skills = [
        sum(count for _, count in Counter(a.skill for a in answers[at : at + size]).most_common(2))
        for answers in played
        for at in range(0, len(answers), size)
    ]
    return {
        "pupils": pupils,
        "lowest": round(min(shares), 3),
        "highest": round(max(shares), 3),
        "within_70_to_85": sum(0.70 <= share <= 0.85 for share in shares),
        "by_years_ahead": {
            years: round(mean(shares[index :: len(YEARS_AHEAD)]), 3)
            for index, years in enumerate(YEARS_AHEAD[:pupils])
        },
        "lesson_share_on_two_skills": round(mean(on_two_skills) / size, 3),
        "reported_with_a_rule": sum(bool(summary_of(c.pupil).misconceptions) for c in children),
    }


def fit_in_strands(pupils_each: int) -> dict:
    """Questions 21 to 120 of lessons on one strand, for pupils whom one of its skills suits."""
    classes = [
        SchoolClass.objects.create(name=f"Year {level}", level=level, country="england")
        for level in LEVELS
    ]
    found = {}
    for strand in STRANDS.values():
        children = []
        for seed in range(pupils_each):
            pupil = make_pupil(classes[seed % len(classes)], f"{strand.slug} {seed}")
            child = simulated.Child(pupil, YEARS_AHEAD[seed % len(YEARS_AHEAD)], seed)
            if any(child.suits(skill.slug) for skill in strand.skills):
                children.append(child)
        lesson = Assignment.objects.create(
            school_class=classes[0], kind="game", topic=STRAND_PREFIX + strand.slug
        )
        played = simulated.play_lessons(children, 5, lesson).values()
        found[strand.slug] = sorted(round(simulated.share_right(a[20:120]), 2) for a in played)
    shares = [share for each in found.values() for share in each]
    return {
        "pupils": len(shares),
        "within_70_to_85": sum(0.70 <= share <= 0.85 for share in shares),
        "outside": {
            slug: [share for share in each if not 0.70 <= share <= 0.85]
            for slug, each in found.items()
        },
    }


def far_below(pupils_each: int) -> dict:
    """Questions 6 to 25 of one lesson, for pupils two years below its topic's easiest skill.

    Half are in a class of the topic's own year, where nothing says that they are behind.
    """
    classes = [SchoolClass.objects.create(name=f"Below {n}", level=n) for n in range(5)]
    shares = {}
    for topic in TOPICS.values():
        age = min(SKILLS[slug].age for slug in topic.skills)
        if age >= 7:
            children = [
                simulated.Child(
                    make_pupil(classes[age - 5 - 2 * (seed % 2)], f"{topic.slug} {seed}"),
                    2 * (seed % 2) - 2,
                    seed,
                )
                for seed in range(pupils_each)
            ]
            lesson = Assignment.objects.create(
                school_class=classes[0], kind="game", topic=topic.slug
            )
            played = simulated.play_lessons(children, 1, lesson).values()
            shares[topic.slug] = [simulated.share_right(answers[5:]) for answers in played]
    every = [share for each in shares.values() for share in each]
    return {
        "pupils": len(every),
        "share_right": round(mean(every), 3),
        "at_least_60": sum(share >= 0.6 for share in every),
        "by_topic": {slug: round(mean(each), 2) for slug, each in shares.items()},
    }


def on_her_choice(pupils: int) -> dict:
    """The share of 50 questions that are on one chosen skill, for pupils of that skill's age.

    A pupil proved ready for it by getting 60% of those right.
    """
    classes = [SchoolClass.objects.create(name=f"Aimed {n}", level=n) for n in range(5)]
    shares, of_the_ready = [], []
    for seed, slug in enumerate(Random(0).sample(list(SKILLS), pupils)):
        school_class = classes[SKILLS[slug].level]
        child = simulated.Child(make_pupil(school_class, f"Child {seed}"), 0, seed)
        lesson = Assignment.objects.create(school_class=school_class, kind="game", skills=[slug])
        answers = simulated.play_lessons([child], 2, lesson)[child]
        on_it = [answer for answer in answers if answer.skill == slug]
        shares.append(len(on_it) / len(answers))
        if simulated.share_right(on_it) >= 0.6:
            of_the_ready.append(shares[-1])
    return {
        "pupils": pupils,
        "share": round(mean(shares), 3),
        "ready": len(of_the_ready),
        "share_of_the_ready": round(mean(of_the_ready), 3) if of_the_ready else None,
        "ready_with_at_least_90": sum(share >= 0.9 for share in of_the_ready),
    }


def faulty_rules(pupils_each: int) -> dict:
    classes = {code: SchoolClass.objects.create(name=code, language=code) for code in LANGUAGES}
    found = Counter()
    for rule in MISTAKES:
        language = next(code for code in LANGUAGES if simulated.skills_showing(rule, code))
        school_class, skills = classes[language], simulated.skills_showing(rule, language)
        for seed in range(pupils_each):
            pupil = make_pupil(school_class, f"{rule} {seed}")
            found[rule] += simulated.is_found_out(pupil, rule, skills, Random(f"{rule} {seed}"))
    return {
        "pupils": pupils_each * len(MISTAKES),
        "reported": found.total(),
        "missed": {rule: pupils_each - n for rule, n in found.items() if n < pupils_each},
    }


def slippers(pupils: int, *, guessing: bool = False) -> dict:
    """Each answers 20 questions on each of three skills, and slips on one in five.

    One who is guessing gives the right answer no more often than any one of the slips.
    """
    school_class = SchoolClass.objects.create(name="Slipping")
    reported = []
    for seed in range(pupils):
        rng, pupil = Random(seed), make_pupil(school_class, f"Child {seed}")
        for skill in rng.sample(list(SKILLS), 3) * 20:
            question = generate(skill, rng)
            wrong = 1 - 1 / (len(question.slips()) + 1) if guessing else 0.2
            entry = simulated.slip(question, rng) if rng.random() < wrong else None
            simulated.give(pupil, question, entry)
        reported.append(summary_of(pupil).misconceptions)
    rules = Counter(rule for each in reported for rule in each)
    return {"pupils": pupils, "reported": sum(map(bool, reported)), "with": dict(rules)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=60, help="who get chosen questions")
    parser.add_argument("--lessons", type=int, default=12, help="of 25 questions; at least 3")
    parser.add_argument("--per-rule", type=int, default=5, help="pupils given each faulty rule")
    parser.add_argument("--slippers", type=int, default=200, help="pupils who only slip")
    parser.add_argument("--guessers", type=int, default=200, help="pupils who only guess")
    parser.add_argument("--per-strand", type=int, default=15, help="pupils given each strand")
    parser.add_argument("--below", type=int, default=6, help="pupils far below each topic")
    parser.add_argument("--aimed", type=int, default=60, help="pupils given one skill each")
    flags = parser.parse_args()
    parts = {
        "fit": flags.pupils > 0 and fit(flags.pupils, max(flags.lessons, 3)),
        "strands": flags.per_strand > 0 and fit_in_strands(flags.per_strand),
        "far_below": flags.below > 0 and far_below(flags.below),
        "on_her_choice": flags.aimed > 0 and on_her_choice(flags.aimed),
        "guessers": flags.guessers > 0 and slippers(flags.guessers, guessing=True),
        "faulty_rules": flags.per_rule > 0 and faulty_rules(flags.per_rule),
        "slippers": flags.slippers > 0 and slippers(flags.slippers),
    }
    print(json.dumps({name: part for name, part in parts.items() if part}, indent=2))


if __name__ == "__main__":
    main()
