import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import groundwork.clock
import groundwork.fast_json
import quizzes.models.answers
import quizzes.models.family


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classroom", "0001_initial"),
        ("groundwork", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="SharedRating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=100, unique=True)),
                ("content", models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name="Collection",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("plants", models.PositiveSmallIntegerField(default=0)),
                ("animals", models.PositiveSmallIntegerField(default=0)),
                (
                    "pupil",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="collection",
                        to="classroom.pupil",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Learner",
            fields=[
                (
                    "pupil",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="learner",
                        serialize=False,
                        to="classroom.pupil",
                    ),
                ),
                (
                    "knowledge",
                    models.JSONField(
                        decoder=groundwork.fast_json.Decoder,
                        default=dict,
                        encoder=groundwork.fast_json.Encoder,
                    ),
                ),
                ("plan", models.JSONField(default=dict)),
                ("setbacks", models.PositiveIntegerField(default=0)),
                ("answered_at", models.DateTimeField(null=True)),
                ("correction", models.BigIntegerField(null=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("correction__isnull", False)),
                        fields=["pupil"],
                        name="learners_to_rebuild",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="QuestionSet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(max_length=200)),
                ("shared", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=groundwork.clock.now)),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="question_sets",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["title", "pk"],
            },
        ),
        migrations.CreateModel(
            name="PendingImport",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("title", models.CharField(max_length=200)),
                ("content", models.BinaryField()),
                ("created_at", models.DateTimeField(default=groundwork.clock.now)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "question_set",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="quizzes.questionset",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Assignment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("game", "Game"), ("quiz", "Quiz"), ("practice", "Practice")],
                        max_length=10,
                    ),
                ),
                ("title", models.CharField(max_length=200)),
                ("skills", models.JSONField(blank=True, default=list)),
                ("topic", models.CharField(blank=True, max_length=40)),
                ("created_at", models.DateTimeField(default=groundwork.clock.now)),
                ("closed_at", models.DateTimeField(blank=True, null=True)),
                ("length", models.PositiveIntegerField(default=10)),
                ("has_fixed_questions", models.BooleanField(default=False)),
                ("homework", models.BooleanField(default=False)),
                ("feedback_at_end", models.BooleanField(default=False)),
                ("check_alone", models.BooleanField(default=False)),
                ("opens_at", models.DateTimeField(blank=True, null=True)),
                ("due_at", models.DateTimeField(blank=True, null=True)),
                (
                    "created_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "pupils",
                    models.ManyToManyField(related_name="assignments", to="classroom.pupil"),
                ),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="assignments",
                        to="classroom.schoolclass",
                    ),
                ),
                (
                    "question_set",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="assignments",
                        to="quizzes.questionset",
                    ),
                ),
            ],
            options={
                "ordering": ["-created_at", "-pk"],
            },
        ),
        migrations.CreateModel(
            name="ReportBatch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("pdf", models.BinaryField(null=True)),
                ("created_at", models.DateTimeField(default=groundwork.clock.now)),
                (
                    "job",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="groundwork.job",
                    ),
                ),
                (
                    "school_class",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="report_batch",
                        to="classroom.schoolclass",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SetQuestion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField()),
                ("content", models.JSONField()),
                (
                    "question_set",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="questions",
                        to="quizzes.questionset",
                    ),
                ),
            ],
            options={
                "ordering": ["position", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Subscription",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("wanted", models.BooleanField(default=True)),
                (
                    "token",
                    models.CharField(
                        default=quizzes.models.family.new_unsubscribe_token,
                        max_length=40,
                        unique=True,
                    ),
                ),
                (
                    "parent",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="subscription",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Answer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=quizzes.models.answers.new_question_key, max_length=24, unique=True
                    ),
                ),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("game", "Game move"),
                            ("along", "Answered along"),
                            ("quiz", "Quiz"),
                            ("practice", "Practice"),
                        ],
                        max_length=10,
                    ),
                ),
                ("content", models.JSONField()),
                ("skill", models.CharField(max_length=100)),
                ("item", models.CharField(max_length=80)),
                ("entry", models.JSONField(default=list)),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("right", "Right"),
                            ("wrong", "Wrong"),
                            ("passed", "Did not know"),
                            ("skipped", "Skipped"),
                            ("forgot", "Not announced"),
                            ("ungraded", "Not graded"),
                            ("voided", "Dropped"),
                        ],
                        max_length=10,
                    ),
                ),
                ("shared_tablet", models.BooleanField(default=False)),
                ("duration_ms", models.PositiveIntegerField(default=0)),
                ("answered_at", models.DateTimeField(default=groundwork.clock.now)),
                ("action_id", models.BigIntegerField(null=True)),
                ("hurdle", models.JSONField(null=True)),
                ("standing", models.JSONField(null=True)),
                (
                    "pupil",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="answers",
                        to="classroom.pupil",
                    ),
                ),
                (
                    "assignment",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="answers",
                        to="quizzes.assignment",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("standing__isnull", False)),
                        fields=["id"],
                        name="answers_to_fold",
                    ),
                    models.Index(
                        fields=["assignment", "pupil", "outcome"], name="answers_in_a_quiz"
                    ),
                    models.Index(
                        fields=[
                            "pupil",
                            "skill",
                            "item",
                            "outcome",
                            "shared_tablet",
                            "source",
                            "answered_at",
                        ],
                        name="answers_for_reports",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="OpenQuestion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=quizzes.models.answers.new_question_key, max_length=24, unique=True
                    ),
                ),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("game", "Game move"),
                            ("along", "Answered along"),
                            ("quiz", "Quiz"),
                            ("practice", "Practice"),
                        ],
                        max_length=10,
                    ),
                ),
                ("content", models.JSONField()),
                ("place", models.CharField(max_length=40)),
                ("asked_at", models.DateTimeField(default=groundwork.clock.now)),
                (
                    "assignment",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="quizzes.assignment",
                    ),
                ),
                (
                    "pupil",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="open_questions",
                        to="classroom.pupil",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("place", "pupil"), name="one_open_question_per_place"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="QuizQuestion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField()),
                ("item", models.CharField(max_length=80)),
                ("content", models.JSONField()),
                ("accepted", models.JSONField(default=list)),
                (
                    "assignment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="questions",
                        to="quizzes.assignment",
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
                "constraints": [
                    models.UniqueConstraint(fields=("assignment", "item"), name="one_copy_per_quiz")
                ],
            },
        ),
        migrations.CreateModel(
            name="Digest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("week_ending", models.DateField()),
                ("handled_at", models.DateTimeField(null=True)),
                (
                    "subscription",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="digests",
                        to="quizzes.subscription",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("week_ending", "subscription"), name="one_digest_a_week"
                    )
                ],
            },
        ),
    ]
