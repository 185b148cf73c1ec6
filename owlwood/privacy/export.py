"""All that is held on one pupil, as a ZIP: the records in JSON, and the answers as a table."""

import io
import json
import zipfile
from collections import defaultdict
from typing import Any

from django.apps import apps
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Model, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.models import Pupil
from games.models import StoredAction, Table
from games.moves import moves_of
from games.stations.records import groups_with
from groundwork import clock
from groundwork.files.export import csv_bytes, local_separator
from quizzes.curriculum.registry import skill_title
from quizzes.family.answers import answer_rows

FORMAT = 1
# Whoever held these could sign in as the pupil, or become their parent.
SECRET_FIELDS = {"token", "token_hash", "printed_code", "picture_password"}


def export_zip(pupil: Pupil) -> bytes:
    records = json.dumps(held_on(pupil), cls=DjangoJSONEncoder, ensure_ascii=False, indent=1)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("pupil.json", records)
        archive.writestr("answers.csv", csv_bytes(_answers(pupil), separator=local_separator()))
    return packed.getvalue()


def held_on(pupil: Pupil) -> dict[str, Any]:
    """`records` holds every row of any table that points at the pupil, so no new one is missed."""
    return {
        "format": FORMAT,
        "exported_at": clock.now(),
        "pupil": _rows(Pupil.objects.filter(pk=pupil.pk))[0],
        "class": pupil.school_class.name,
        "parents": list(pupil.guardianships.values_list("parent__name", flat=True)),
        "assignments": list(pupil.assignments.values("id", "kind", "title", "created_at")),
        "games": _games(pupil),
        "groups": groups_with(pupil),
        "records": {
            model._meta.db_table: _rows(rows)
            for model in apps.get_models(include_auto_created=True)
            if (rows := _pointing_at(pupil, model)) is not None
        },
    }


def _games(pupil: Pupil) -> list[dict[str, Any]]:
    moves = defaultdict(list)
    for move in moves_of(pupil).order_by("pk"):
        moves[move.table_id].append(
            {"kind": move.kind, "value": move.value, "played_at": move.played_at}
        )
    tables = Table.objects.filter(Q(pk__in=list(moves)) | Q(pk__in=pupil.seats.values("table")))
    return [
        {
            "table_id": table.pk,
            "game": table.game,
            "at_home": table.at_home,
            "started_at": table.created_at,
            "finished_at": table.finished_at,
            "moves": moves[table.pk],
        }
        for table in tables.order_by("pk")
    ]


def _pointing_at(pupil: Pupil, model: type[Model]) -> QuerySet[Any] | None:
    if model is StoredAction:  # They are under `games`, less those whose answer is another's.
        return None
    links = [(field.name, pupil) for field in model._meta.fields if field.related_model is Pupil]
    return model._base_manager.filter(Q(*links, _connector=Q.OR)) if links else None


def _rows(rows: QuerySet[Any]) -> list[dict[str, Any]]:
    fields = [field for field in rows.model._meta.fields if field.name not in SECRET_FIELDS]
    return list(rows.order_by("pk").values(*(field.attname for field in fields)))


def _answers(pupil: Pupil) -> list[list[str]]:
    header = [_("Time"), _("Skill"), _("Question"), _("Answer"), _("Outcome"), _("Right answer")]
    return [[*header, _("At home")]] + [
        [
            f"{timezone.localtime(answer.answered_at):%Y-%m-%d %H:%M:%S}",
            skill_title(answer.skill),
            answer.question.summary(),
            given,
            answer.get_outcome_display(),
            solution or given,
            _("Yes") if answer.at_home else "",
        ]
        for answer, given, solution in answer_rows(pupil.answers.order_by("pk"))
    ]
