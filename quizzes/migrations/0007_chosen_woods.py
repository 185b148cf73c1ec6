import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0006_pupils_settings"),
        ("quizzes", "0006_shelves"),
    ]

    operations = [
        migrations.AddField(
            model_name="collection",
            name="animals_chosen",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="collection",
            name="answers",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="collection",
            name="counted_to",
            field=models.BigIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="collection",
            name="secured",
            field=models.JSONField(db_default=[], default=list),
        ),
        migrations.AddField(
            model_name="collection",
            name="spots",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="collection",
            name="things_chosen",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.CreateModel(
            name="ClassProgress",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("goals", models.FloatField(default=0)),
                ("counted_to", models.BigIntegerField(default=0)),
                (
                    "school_class",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="classroom.schoolclass",
                    ),
                ),
            ],
        ),
    ]
