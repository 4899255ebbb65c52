import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0001_initial"),
        ("events", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="entrant",
            name="first_round",
            field=models.PositiveIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="entrant",
            name="games_given_up",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="entrant",
            name="home_seat",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="fixture",
            name="is_ruled_on",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="stage",
            name="edition",
            field=models.PositiveSmallIntegerField(
                choices=[(1, "First"), (2, "Second")], default=2
            ),
        ),
        migrations.AddField(
            model_name="stage",
            name="room_round",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="stage",
            name="seen_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("words", models.TextField()),
                ("match_id", models.BigIntegerField(blank=True, null=True)),
                ("game_number", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("is_first_score", models.BooleanField(default=False)),
                ("moved_matches", models.JSONField(blank=True, default=list)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notices",
                        to="events.entry",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notices",
                        to="clubs.player",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
    ]
