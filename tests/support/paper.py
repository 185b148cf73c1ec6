"""Sheets for tests."""

import io
from functools import cache
from random import Random

from django.urls import reverse
from pypdf import PdfReader

from groundwork import jobs
from quizzes.curriculum.registry import KINDS, SKILLS, generate
from quizzes.models import Assignment
from tests.support.cast import signed_in


def print_for(teacher, pupils, **fields):
    sent = {"source": "fitted", "pupils": [pupil.pk for pupil in pupils], **fields}
    path = reverse("quizzes:new_paper", args=[pupils[0].school_class_id])
    response = signed_in(teacher).post(path, sent)
    assert response.status_code == 302, response.context["form"].errors
    return Assignment.objects.get(pk=response["Location"].split("/")[2])


def pages_in(pdf):
    return [page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages]


def printed_pages(teacher, paper):
    jobs.run_pending()
    return pages_in(signed_in(teacher).get(reverse("quizzes:paper_pdf", args=[paper.pk])).content)


@cache
def one_of_each_kind(language):
    found, rng = {}, Random(1)
    for _round in range(40):
        for skill in SKILLS:
            question = generate(skill, rng, language=language)
            found.setdefault(question.form, question)
        if len(found) == len(KINDS):
            break
    return [found[form] for form in KINDS]
