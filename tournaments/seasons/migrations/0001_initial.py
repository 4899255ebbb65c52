import django.db.models.deletion
from django.db import migrations, models

import tournaments.seasons.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("clubs", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="RecordedHonour",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "feat",
                    models.CharField(
                        choices=[
                            ("29", "A 29 hand"),
                            ("28", "A 28 hand"),
                            ("grand_slam", "A grand slam"),
                        ],
                        max_length=10,
                    ),
                ),
                ("date", models.DateField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="recorded_honours",
                        to="clubs.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("slug", models.SlugField(max_length=80, unique=True)),
                ("starts_on", models.DateField()),
                ("ends_on", models.DateField()),
                (
                    "method",
                    models.CharField(
                        choices=[
                            (
                                "threshold",
                                "A good card earns its game points, as in ACC Grass Roots",
                            ),
                            ("total", "Every game point counts"),
                            ("place", "Points for each place"),
                            ("rating", "Rating points, as at a sanctioned open"),
                        ],
                        default="threshold",
                        max_length=10,
                    ),
                ),
                ("threshold", models.PositiveSmallIntegerField(default=12)),
                (
                    "place_points",
                    models.JSONField(default=tournaments.seasons.models.usual_place_points),
                ),
                ("best_of", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "meets_on",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        choices=[
                            (0, "Monday"),
                            (1, "Tuesday"),
                            (2, "Wednesday"),
                            (3, "Thursday"),
                            (4, "Friday"),
                            (5, "Saturday"),
                            (6, "Sunday"),
                        ],
                        null=True,
                    ),
                ),
                ("meets_at", models.TimeField(blank=True, null=True)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seasons",
                        to="clubs.club",
                    ),
                ),
            ],
            options={
                "ordering": ["-starts_on"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("ends_on__gte", models.F("starts_on"))),
                        name="season_ends_after_it_starts",
                    )
                ],
            },
        ),
    ]
