from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="report",
            name="is_tacit",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="report",
            name="state",
            field=models.CharField(
                choices=[
                    ("standing", "Standing"),
                    ("objection", "Objection"),
                    ("not_over", "Not Over"),
                    ("replaced", "Replaced"),
                ],
                default="standing",
                max_length=10,
            ),
        ),
    ]
