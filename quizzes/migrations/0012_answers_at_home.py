from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0006_pupils_settings"),
        ("quizzes", "0011_sheets"),
    ]

    operations = [
        migrations.AddField(
            model_name="answer",
            name="at_home",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddIndex(
            model_name="answer",
            index=models.Index(
                condition=models.Q(("at_home", True)),
                fields=["pupil", "answered_at"],
                name="answers_at_home",
            ),
        ),
    ]
