"""A lesson's later tables and rematches go by its preset, so the rules that it had are set down."""

from typing import Any

from django.db import migrations

AS_THEY_WERE: dict[str, dict[str, bool | int]] = {
    "months": {"second_try": False},
    "owl": {
        "second_try": False,
        "path": 40,
        "bold_cards": False,
        "two_on_path": False,
        "equal_turns": False,
    },
}


def keep_rules(apps: Any, schema_editor: Any) -> None:
    lessons = apps.get_model("games", "Lesson").objects.using(schema_editor.connection.alias)
    for lesson in lessons.filter(game__in=AS_THEY_WERE):
        lesson.options = AS_THEY_WERE[lesson.game] | lesson.options
        lesson.save(update_fields=["options"])


class Migration(migrations.Migration):
    dependencies = [("games", "0004_lesson_continued_at")]

    operations = [migrations.RunPython(keep_rules, migrations.RunPython.noop)]
