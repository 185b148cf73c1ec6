#!/usr/bin/env python
"""Time the reports and a term's drafts, for a class with a school year of invented answers."""

import argparse
import gc
import json
import time
from datetime import timedelta
from random import Random
from statistics import median

import scratch

scratch.start_django()

from django.db import connection  # noqa: E402
from django.test.utils import CaptureQueriesContext  # noqa: E402
from django.urls import reverse  # noqa: E402

from classroom.models import User  # noqa: E402
from quizzes.curriculum import mistakes  # noqa: E402
from quizzes.curriculum.registry import SKILLS, generate  # noqa: E402
from quizzes.models import Answer, Assignment, Outcome, Source  # noqa: E402
from quizzes.progress.upkeep import rebuild_everything  # noqa: E402
from tests.support import simulated  # noqa: E402
from tests.support.assessments import make_term  # noqa: E402
from tests.support.cast import make_class, make_pupil, signed_in  # noqa: E402

LESSONS = 180


def invent_year(pupils: int, answers: int):
    """The worst case for the pages: everyone meets every skill, and has faulty rules."""
    rng, skills = Random(1), list(SKILLS)
    teacher = User.objects.create(username="teacher", name="Teacher", is_teacher=True)
    school_class = make_class(teacher, "Invented", level=4, country="england")
    children = [make_pupil(school_class, f"Pupil {number}") for number in range(pupils)]
    habits = {pupil: rng.sample(list(mistakes.MISTAKES), 2) for pupil in children}
    for number in range(LESSONS):
        moment = simulated.FIRST_LESSON + timedelta(days=number * 1.5)
        lesson = Assignment.objects.create(
            school_class=school_class, kind="game", title=f"Lesson {number}", created_at=moment
        )
        lesson.pupils.set(children)
        count = answers * (number + 1) // LESSONS - answers * number // LESSONS
        Answer.objects.bulk_create(
            invent_answer(pupil, lesson, rng.choice(skills), habits[pupil], rng)
            for _ in range(count)
            for pupil in children
        )
    rebuild_everything()
    return teacher, children[0], lesson


def invent_answer(pupil, lesson, skill, habits, rng) -> Answer:
    question = generate(skill, rng)
    faulty = mistakes.wrong_answers(question, "en")
    entry = question.right_entry() if rng.random() < 0.8 else simulated.slip(question, rng)
    for rule in set(habits) & set(faulty):
        entry = question.entry_for(min(faulty[rule]))
    marked = question.grade(entry)
    return Answer(
        pupil=pupil,
        assignment=lesson,
        source=Source.GAME if rng.random() < 0.6 else Source.ALONG,
        content=question.to_json(),
        skill=skill,
        item=question.item("en"),
        entry=list(marked.entry),
        outcome=Outcome.RIGHT if marked.right else Outcome.WRONG,
        shared_tablet=rng.random() < 0.9,
        answered_at=lesson.created_at,
    )


def pages(pupil, lesson) -> dict[str, str]:
    filtered = {
        "class": reverse("quizzes:class_progress", args=[pupil.school_class_id]),
        "facts": reverse("quizzes:class_facts", args=[pupil.school_class_id]),
        "pupil": reverse("quizzes:pupil_progress", args=[pupil.pk]),
    }
    filters = {
        "": "",
        ", whole year by date": "?since=2025-01-01&until=2030-01-01",
        ", by source": "?source=game",
        ", by lesson": f"?assignment={lesson.pk}",
    }
    first = simulated.FIRST_LESSON.date()
    term = make_term(pupil.school_class, first, first + timedelta(days=365))
    return {
        "drafts for the class": reverse("quizzes:term", args=[term.pk]),
        "draft for one pupil": reverse("quizzes:assessment", args=[term.pk, pupil.pk]),
        "lesson": reverse("quizzes:lesson_report", args=[lesson.pk]),
        "the year": reverse("quizzes:class_year", args=[pupil.school_class_id]),
        "class, one strand": filtered["class"] + "?strand=sums",
        **{
            name + by: url + query
            for name, url in filtered.items()
            for by, query in filters.items()
        },
        "pupil, oldest answers": filtered["pupil"] + "?page=100000",
    }


def measure(client, url: str, runs: int) -> dict:
    with CaptureQueriesContext(connection) as queries:
        if (status := client.get(url).status_code) != 200:
            raise SystemExit(f"{url} answered {status}.")
    count, wall, cpu = len(queries), [], []
    for _ in range(runs):
        started, cpu_started = time.perf_counter(), time.process_time()
        client.get(url, headers={"Accept-Encoding": "gzip"})
        wall.append(time.perf_counter() - started)
        cpu.append(time.process_time() - cpu_started)
    return {"ms": round(1000 * median(wall)), "cpu_ms": round(1000 * median(cpu)), "queries": count}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--answers", type=int, default=5000, help="for each pupil")
    parser.add_argument("--runs", type=int, default=7, help="of each page; the median is given")
    parser.add_argument("--json", action="store_true")
    flags = parser.parse_args()
    teacher, pupil, lesson = invent_year(flags.pupils, flags.answers)
    client = signed_in(teacher)
    gc.freeze()  # As the server does once it has started.
    results = {name: measure(client, url, flags.runs) for name, url in pages(pupil, lesson).items()}
    if flags.json:
        print(json.dumps(results))
        return
    for name, result in results.items():
        print("{:28}{ms:5} ms{cpu_ms:6} ms of CPU{queries:4} queries".format(name, **result))


if __name__ == "__main__":
    main()
