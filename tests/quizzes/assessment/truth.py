"""Reads an English sentence as a parent would, and holds it against the stored answers.

It shares nothing with the drafting but the skills' own words.
"""

import re

from django.utils import timezone, translation

from quizzes.curriculum.countries.registry import year_in
from quizzes.curriculum.registry import SKILLS, STRAND_OF

AREAS = {
    "in counting": "counting",
    "in number and place value": "place-value",
    "in addition and subtraction": "sums",
    "in multiplication and division": "times",
    "in word problems": "stories",
    "in fractions": "fractions",
    "in calendar work": "calendar",
    "in work on time": "time",
    "in work with money": "money",
    "in measurement": "measures",
    "in geometry": "shapes",
    "in position and pattern": "position",
    "in handling data": "data",
}


def skills_named(sentence):
    tables = re.findall(r"(multiply|divide) by (\d+(?:, \d+)* and \d+)(?!,? and divide)", sentence)
    named = [
        slug
        for verb, numbers in tables
        for number in re.findall(r"\d+", numbers)
        if (slug := f"{'times' if verb == 'multiply' else 'divide'}-{number}") in SKILLS
        and not re.search("by (0 and 1|11 and 12)", f"by {numbers}")
    ]
    with translation.override("en"):
        phrases = sorted(((str(s.words.to_do), slug) for slug, s in SKILLS.items()), key=_longest)
    for phrase, slug in phrases:
        sentence, found = re.subn(rf"\b{re.escape(phrase)}(?=\.$|,? and )", "#", sentence)
        named += [slug] * found
    return list(dict.fromkeys(named))


def _longest(pair):
    return -len(pair[0])


class Record:
    def __init__(self, pupil, term):
        self.term, self.marks = term, {}
        for answer in pupil.answers.order_by("answered_at", "pk"):
            day = timezone.localdate(answer.answered_at)
            counts = answer.outcome in ("right", "wrong", "passed")
            if (
                counts
                and term.since <= day <= term.until
                and not (answer.at_home or answer.unheard)
            ):
                alone = answer.outcome == "right" and not answer.helped
                self.marks.setdefault(answer.skill, []).append((alone, day))

    def of(self, skill):
        return [alone for alone, _day in self.marks.get(skill, [])]

    def can(self, skill):
        days = {day for alone, day in self.marks.get(skill, []) if alone}
        return len(self.of(skill)) >= 8 and sum(self.of(skill)[-8:]) >= 7 and len(days) > 1

    def share(self, skill):
        assert len(self.of(skill)) >= 8, skill
        return sum(self.of(skill)[-16:]) / len(self.of(skill)[-16:])

    def improved(self, skill):
        marks = self.of(skill)
        part = min(len(marks) // 2, 16)
        return part >= 8 and sum(marks[-part:]) - sum(marks[:part]) >= 4

    def came_after_an_easier_one(self, skill):
        begun = self.marks[skill][0][1]
        easier = (*SKILLS[skill].after, *SKILLS[skill].holds)
        return any(sum(day <= begun for _, day in self.marks.get(s, [])) >= 8 for s in easier)

    def years_ahead(self, skill):
        return year_in(self.term.school_class.country, skill) - self.term.level

    def check(self, sentence):
        """Return what kind of thing it says, and of which skills."""
        strands = {slug for area, slug in AREAS.items() if area in sentence.lower()}
        if "further successes" in sentence:
            assert strands, sentence
            sure = {STRAND_OF[s].slug for s in self.marks if s in SKILLS and self.can(s)}
            assert strands <= sure, sentence
            return "also", []
        if topics := [f"own:{title}" for title in re.findall("“(.*?)”", sentence)]:
            is_known = "correctly" in sentence
            assert all(self.can(s) if is_known else self.share(s) < 0.75 for s in topics), sentence
            return "topic", topics
        skills = skills_named(sentence)
        assert {STRAND_OF[slug].slug for slug in skills} >= strands, sentence
        for pattern, said, holds in self.readings():
            if re.search(pattern, sentence):
                assert skills, sentence
                assert all(holds(skill) for skill in skills), sentence
                return said, skills
        raise AssertionError(f"Not understood: {sentence}")

    def readings(self):
        return [
            (
                "harder work|earlier work|step forward",
                "grew",
                lambda s: self.can(s) and self.came_after_an_easier_one(s),
            ),
            ("can now", "grew", lambda s: self.can(s) and self.improved(s)),
            ("increasingly|improving", "grew", self.improved),
            (
                "needs help|Support is",
                "needs",
                lambda s: self.share(s) <= 0.5 and self.years_ahead(s) <= 0,
            ),
            (
                "More practice|goal",
                "needs",
                lambda s: self.share(s) < 0.75 and self.years_ahead(s) <= 0,
            ),
            ("ahead of the year", "next", lambda s: self.share(s) < 1 and self.years_ahead(s) > 0),
            ("is ready", "next", lambda s: all(map(self.can, SKILLS[s].after))),
            (r"\bcan\b|able to|knows how", "can", self.can),
        ]
