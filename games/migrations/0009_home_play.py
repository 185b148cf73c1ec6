import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0008_home_play"),
        ("games", "0008_board_watched"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="adults_question",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="adults_seat",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="guardianship",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tables",
                to="classroom.guardianship",
            ),
        ),
    ]
