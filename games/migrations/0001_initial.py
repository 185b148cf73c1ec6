import django.db.models.deletion
from django.db import migrations, models

import games.models
import groundwork.clock


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classroom", "0001_initial"),
        ("quizzes", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Lesson",
            fields=[
                (
                    "assignment",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="lesson",
                        serialize=False,
                        to="quizzes.assignment",
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                ("preset", models.CharField(max_length=10)),
                ("options", models.JSONField(default=dict)),
                ("minutes", models.PositiveSmallIntegerField()),
                ("tablets", models.PositiveSmallIntegerField()),
                ("last_round_at", models.DateTimeField(null=True)),
                ("paused", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(default=1)),
                ("game", models.CharField(max_length=20)),
                ("options", models.JSONField()),
                ("seed", models.BigIntegerField(default=games.models.new_seed)),
                ("first_seat", models.PositiveSmallIntegerField(null=True)),
                ("state", models.JSONField()),
                ("step", models.PositiveIntegerField(default=0)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("recent_events", models.JSONField(default=list)),
                ("along_open", models.JSONField(default=list)),
                ("along_rota", models.JSONField(default=list)),
                ("growth", models.PositiveIntegerField(default=0)),
                ("paused", models.BooleanField(default=False)),
                ("last_round_at", models.DateTimeField(null=True)),
                ("due_at", models.DateTimeField(null=True)),
                ("turn_started_at", models.DateTimeField(default=groundwork.clock.now)),
                ("timed_turns", models.PositiveIntegerField(default=0)),
                ("timed_seconds", models.FloatField(default=0)),
                ("created_at", models.DateTimeField(default=groundwork.clock.now)),
                ("finished_at", models.DateTimeField(null=True)),
                (
                    "lesson",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tables",
                        to="games.lesson",
                    ),
                ),
                (
                    "rematch",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.table",
                    ),
                ),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tables",
                        to="classroom.schoolclass",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StoredAction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("step", models.PositiveIntegerField(null=True)),
                ("seat", models.PositiveSmallIntegerField()),
                ("kind", models.CharField(max_length=20)),
                ("value", models.CharField(blank=True, max_length=40)),
                ("played_at", models.DateTimeField(default=groundwork.clock.now)),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="actions",
                        to="games.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("tablet_group", models.PositiveSmallIntegerField(default=0)),
                (
                    "kept_for",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="classroom.pupil",
                    ),
                ),
                (
                    "pupil",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to="classroom.pupil",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.table",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="tables_due"
            ),
        ),
        migrations.AddConstraint(
            model_name="storedaction",
            constraint=models.UniqueConstraint(fields=("table", "step"), name="one_action_a_step"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("table", "number"), name="one_seat_per_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("table", "pupil"), name="one_seat_per_pupil"
            ),
        ),
    ]
