import django.db.models.deletion
from django.db import migrations, models

import games.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("clubs", "0001_initial"),
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("keeps_seat", models.BooleanField(default=False)),
                ("seat", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("keep_apart", models.CharField(blank=True, max_length=20)),
                ("withdrawn_at", models.DateTimeField(blank=True, null=True)),
                ("version", models.CharField(default=games.models.new_version, max_length=16)),
            ],
            options={
                "verbose_name_plural": "entries",
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Fixture",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="fixture",
                        serialize=False,
                        to="games.match",
                    ),
                ),
                ("bracket", models.CharField(default="main", max_length=20)),
                ("round", models.PositiveIntegerField()),
                ("label", models.CharField(blank=True, max_length=60)),
                ("table", models.PositiveIntegerField(blank=True, null=True)),
                ("is_automatic", models.BooleanField(default=False)),
                ("is_needed", models.BooleanField(default=True)),
            ],
            options={
                "ordering": [
                    "stage_id",
                    "round",
                    models.OrderBy(models.F("table"), nulls_last=True),
                    "match_id",
                ],
            },
        ),
        migrations.CreateModel(
            name="EntryPlayer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="events.entry"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, to="clubs.player"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddField(
            model_name="entry",
            name="players",
            field=models.ManyToManyField(
                related_name="entries", through="events.EntryPlayer", to="clubs.player"
            ),
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("slug", models.SlugField(max_length=80, unique=True)),
                ("date", models.DateField()),
                ("starts_at", models.TimeField(blank=True, null=True)),
                ("is_private", models.BooleanField(default=False)),
                ("in_season", models.BooleanField(default=True)),
                ("rating", models.JSONField(blank=True, null=True)),
                (
                    "reporting",
                    models.CharField(
                        choices=[
                            (
                                "trust",
                                "Either player enters the score, and the other can dispute it",
                            ),
                            ("confirm", "Both players must enter the same score"),
                            ("director", "Only the director enters scores"),
                        ],
                        default="trust",
                        max_length=10,
                    ),
                ),
                ("boards", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("first_table", models.PositiveSmallIntegerField(default=1)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                (
                    "room_key",
                    models.CharField(default=games.models.new_key, max_length=40, unique=True),
                ),
                ("first_phone_at", models.DateTimeField(blank=True, null=True)),
                ("version", models.CharField(default=games.models.new_version, max_length=16)),
                ("wide_version", models.CharField(default=games.models.new_version, max_length=16)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="clubs.club",
                    ),
                ),
                (
                    "consolation_of",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="consolation",
                        to="events.event",
                    ),
                ),
            ],
            options={
                "ordering": ["-date", "-id"],
            },
        ),
        migrations.AddField(
            model_name="entryplayer",
            name="event",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="entry_players",
                to="events.event",
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="event",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="entries",
                to="events.event",
            ),
        ),
        migrations.CreateModel(
            name="Phone",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(db_index=True, max_length=64)),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="phones",
                        to="events.event",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="phones",
                        to="clubs.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Ruling",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("side", models.PositiveSmallIntegerField()),
                ("spread", models.SmallIntegerField()),
                ("game_rulings", models.PositiveIntegerField()),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="card_rulings",
                        to="games.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Slot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("side", models.PositiveSmallIntegerField()),
                ("is_vacant", models.BooleanField(default=False)),
                ("takes", models.CharField(default="seed", max_length=20)),
                ("counts", models.BooleanField(default=True)),
                (
                    "entry",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="slots",
                        to="events.entry",
                    ),
                ),
                (
                    "fixture",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="slots",
                        to="events.fixture",
                    ),
                ),
                (
                    "source",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="events.fixture",
                    ),
                ),
            ],
            options={
                "ordering": ["side"],
            },
        ),
        migrations.CreateModel(
            name="Stage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rules_data", models.JSONField()),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "format",
                    models.CharField(
                        choices=[
                            ("rotation", "Rotation"),
                            ("round_robin", "Round robin"),
                            ("swiss", "Swiss"),
                            ("knockout", "Knockout"),
                            ("double_knockout", "Double knockout"),
                            ("recorded", "Imported results"),
                        ],
                        max_length=20,
                    ),
                ),
                ("games", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("rounds", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("sections", models.PositiveSmallIntegerField(default=1)),
                ("first_to", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("games_per_match", models.PositiveSmallIntegerField(default=1)),
                ("final_length", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("third_place", models.BooleanField(default=False)),
                ("plate", models.BooleanField(default=False)),
                ("award_byes", models.BooleanField(default=False)),
                ("tie_breaks", models.JSONField()),
                ("cut", models.JSONField(blank=True, null=True)),
                ("drawn_at", models.DateTimeField(blank=True, null=True)),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stages",
                        to="events.event",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddField(
            model_name="fixture",
            name="stage",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="fixtures",
                to="events.stage",
            ),
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seed", models.PositiveIntegerField(blank=True, null=True)),
                ("section", models.PositiveSmallIntegerField(default=1)),
                ("matches_waived", models.PositiveSmallIntegerField(default=0)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entrants",
                        to="events.entry",
                    ),
                ),
                (
                    "stage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entrants",
                        to="events.stage",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="CardTotal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("points", models.PositiveIntegerField()),
                ("wins", models.PositiveIntegerField()),
                ("spread", models.IntegerField()),
                ("plus", models.PositiveIntegerField(blank=True, null=True)),
                ("played", models.PositiveIntegerField(blank=True, null=True)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="totals",
                        to="events.entry",
                    ),
                ),
                (
                    "stage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="totals",
                        to="events.stage",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CardLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game_number", models.PositiveSmallIntegerField()),
                ("counts", models.BooleanField()),
                ("won", models.BooleanField()),
                ("points", models.PositiveSmallIntegerField()),
                ("spread", models.SmallIntegerField()),
                ("skunk", models.PositiveSmallIntegerField(default=0)),
                ("pegged", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("is_awarded", models.BooleanField(default=False)),
                ("is_ruled", models.BooleanField(default=False)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lines",
                        to="events.entry",
                    ),
                ),
                (
                    "fixture",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lines",
                        to="events.fixture",
                    ),
                ),
                (
                    "stage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lines",
                        to="events.stage",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="TieDecision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "method",
                    models.CharField(
                        choices=[("deciding_game", "a deciding game"), ("lots", "a draw of lots")],
                        max_length=20,
                    ),
                ),
                ("entry_ids", models.JSONField()),
                (
                    "stage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="decisions",
                        to="events.stage",
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="Finish",
            fields=[
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="finish",
                        serialize=False,
                        to="events.entry",
                    ),
                ),
                ("place", models.PositiveSmallIntegerField()),
                ("field_size", models.PositiveSmallIntegerField()),
                ("points", models.PositiveIntegerField()),
                ("wins", models.PositiveIntegerField()),
                ("spread", models.IntegerField()),
                ("played", models.PositiveIntegerField(blank=True, null=True)),
                ("skunks_given", models.PositiveIntegerField(blank=True, null=True)),
                ("skunks_taken", models.PositiveIntegerField(blank=True, null=True)),
                ("is_grand_slam", models.BooleanField()),
                ("rating_points", models.PositiveIntegerField()),
                ("counts_checked", models.PositiveIntegerField(default=0)),
                ("counts_right", models.PositiveIntegerField(default=0)),
                ("twenty_eights", models.PositiveSmallIntegerField(default=0)),
                ("twenty_nines", models.PositiveSmallIntegerField(default=0)),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="finishes",
                        to="events.event",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "finishes",
            },
        ),
        migrations.AddConstraint(
            model_name="entryplayer",
            constraint=models.UniqueConstraint(
                fields=("event", "player"), name="one_entry_per_player"
            ),
        ),
        migrations.AddConstraint(
            model_name="phone",
            constraint=models.UniqueConstraint(
                fields=("event", "player"), name="one_phone_per_player"
            ),
        ),
        migrations.AddConstraint(
            model_name="phone",
            constraint=models.UniqueConstraint(
                fields=("event", "digest"), name="one_player_per_phone"
            ),
        ),
        migrations.AddConstraint(
            model_name="ruling",
            constraint=models.UniqueConstraint(fields=("game", "side"), name="one_ruling_per_side"),
        ),
        migrations.AddConstraint(
            model_name="slot",
            constraint=models.UniqueConstraint(
                fields=("fixture", "side"), name="one_slot_per_side"
            ),
        ),
        migrations.AddConstraint(
            model_name="stage",
            constraint=models.UniqueConstraint(
                fields=("event", "number"), name="one_stage_per_number"
            ),
        ),
        migrations.AddIndex(
            model_name="fixture",
            index=models.Index(fields=["stage", "round"], name="events_fixt_stage_i_3019a2_idx"),
        ),
        migrations.AddIndex(
            model_name="fixture",
            index=models.Index(fields=["stage", "table"], name="events_fixt_stage_i_7ed8a1_idx"),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(
                fields=("stage", "entry"), name="one_entrant_per_entry"
            ),
        ),
        migrations.AddConstraint(
            model_name="cardtotal",
            constraint=models.UniqueConstraint(
                fields=("stage", "entry"), name="one_total_per_card"
            ),
        ),
        migrations.AddConstraint(
            model_name="cardline",
            constraint=models.UniqueConstraint(
                fields=("fixture", "game_number", "entry"), name="one_line_per_game"
            ),
        ),
    ]
