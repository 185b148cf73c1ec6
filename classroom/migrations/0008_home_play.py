import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0007_head_teacher"),
    ]

    operations = [
        migrations.AddField(
            model_name="tablet",
            name="guardianship",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="phone",
                to="classroom.guardianship",
            ),
        ),
    ]
