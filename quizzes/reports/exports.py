"""Progress as tables to download. The answers' first four columns are `evaluate_model`'s."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.models import Pupil
from groundwork.files.export import Value
from quizzes.curriculum.registry import skill_title
from quizzes.models import Answer, Assignment, Outcome
from quizzes.models.stored import load_question
from quizzes.progress.summary import curriculum_order, summaries_of
from quizzes.reports.filters import Filters
from quizzes.reports.marks import marks_of, status_labels

# A workbook is built whole in memory, at about 5 KB a row.
MOST_WORKBOOK_ROWS = 10_000
# Scripts read these, so they are the same in every language.
ANSWER_COLUMNS = (
    *("pupil", "skill", "item", "correct", "name", "time", "assignment", "source", "skill_title"),
    *("question", "answer", "right_answer", "outcome", "shared_tablet", "duration_ms"),
    *("helped", "second_try", "at_home"),
)
_CORRECT: dict[str, int] = {Outcome.RIGHT: 1, Outcome.WRONG: 0}


def exported_answers(
    pupils: Sequence[Pupil], filters: Filters, *, whole_lesson: bool = False
) -> QuerySet[Answer]:
    """With `whole_lesson`, a chosen lesson or quiz keeps the answers of those who have left."""
    if whole_lesson and filters.assignment:
        return filters.narrow(Answer.objects.all())
    return filters.answers_of(pupils)


def answer_rows(
    pupils: Sequence[Pupil], filters: Filters, *, whole_lesson: bool = False
) -> Iterator[Sequence[Value]]:
    """Anyone but `pupils` has no name, and a number that holds only within this table."""
    yield ANSWER_COLUMNS
    names, zone = {pupil.pk: pupil.full_name for pupil in pupils}, timezone.get_current_timezone()
    titles: dict[str, str] = {}
    former: dict[int, str] = {}
    answers = exported_answers(pupils, filters, whole_lesson=whole_lesson).order_by("pk")
    assignments = Assignment.objects.filter(pk__in=answers.order_by().values("assignment"))
    given = {each.pk: each.shown_title for each in assignments}
    rows: Any = answers.values_list(
        *("pupil", "skill", "item", "answered_at", "assignment", "source", "content"),
        *("entry", "outcome", "shared_tablet", "duration_ms", "helped", "second_try", "at_home"),
        named=True,
    )
    for row in rows.iterator():
        question = load_question(row.content)
        if row.skill not in titles:
            titles[row.skill] = skill_title(row.skill)
        if row.pupil not in names:
            names[row.pupil] = _("No longer in this class")
            former[row.pupil] = f"former-{len(former) + 1}"
        yield (
            former.get(row.pupil, row.pupil),
            row.skill,
            row.item,
            _CORRECT.get(row.outcome),
            names[row.pupil],
            f"{row.answered_at.astimezone(zone):%Y-%m-%d %H:%M:%S}",
            given.get(row.assignment),
            row.source,
            titles[row.skill],
            question.summary(),
            question.describe(row.entry) if row.entry else "",
            question.solution(),
            row.outcome,
            int(row.shared_tablet),
            row.duration_ms,
            row.helped,
            (row.second_try or {}).get("outcome", ""),
            int(row.at_home),
        )


def skill_rows(pupils: Sequence[Pupil], filters: Filters) -> Iterator[Sequence[Value]]:
    yield (
        _("Pupil"),
        _("Skill"),
        _("Status"),
        _("Answers"),
        _("Right"),
        _("Only on shared tablets"),
        _("Reason"),
    )
    marks, labels = marks_of(summaries_of(pupils), filters), status_labels(counted=bool(filters))
    for pupil in pupils:
        for slug in sorted(marks[pupil.pk], key=curriculum_order):
            mark = marks[pupil.pk][slug]
            yield (
                pupil.full_name,
                skill_title(slug),
                labels[mark.status],
                mark.answers,
                mark.rights,
                _("Yes") if mark.shared_only else "",
                mark.reason,
            )
