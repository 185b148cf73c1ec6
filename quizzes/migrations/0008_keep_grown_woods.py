"""A wood keeps all that had grown in it, seen or not. Gifts are earned from here on."""

from bisect import bisect_right
from typing import Any

from django.db import migrations
from django.db.models import Max

ANSWERS_FOR_PLANT = (
    *(1, 5, 12, 25, 40, 60, 85, 115, 150, 200, 260),
    *(330, 410, 500, 620, 760, 920, 1100, 1350, 1650, 2000, 2500),
)
ANSWERS_FOR_STAR = 250
SECURED_DAY = 9  # Its place in a stored skill record.


def keep_grown_woods(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    answers, learners, woods = (
        apps.get_model("quizzes", name).objects.using(alias)
        for name in ("Answer", "Learner", "Collection")
    )
    for pupil_id, last in list(answers.values_list("pupil").annotate(Max("pk"))):
        graded = answers.filter(
            pupil=pupil_id, outcome__in=("right", "wrong"), unheard=False
        ).count()
        stars = max(0, graded - ANSWERS_FOR_PLANT[-1]) // ANSWERS_FOR_STAR
        known = learners.filter(pk=pupil_id).values_list("knowledge", flat=True).first() or {}
        records = known.get("skills", {}).values()
        wood, _ = woods.get_or_create(pupil_id=pupil_id)
        wood.plants = max(wood.plants, bisect_right(ANSWERS_FOR_PLANT, graded) + stars)
        wood.animals = max(wood.animals, sum(bool(each[SECURED_DAY]) for each in records))
        wood.counted_to = last
        wood.save()


class Migration(migrations.Migration):
    dependencies = [("quizzes", "0007_chosen_woods")]
    operations = [migrations.RunPython(keep_grown_woods, migrations.RunPython.noop)]
