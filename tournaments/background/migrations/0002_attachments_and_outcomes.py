from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("background", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="job",
            name="attachment",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="job",
            name="outcome",
            field=models.JSONField(blank=True, null=True),
        ),
    ]
