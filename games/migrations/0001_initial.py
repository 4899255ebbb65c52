import django.db.models.deletion
from django.db import migrations, models

import games.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("scores", models.JSONField(blank=True, null=True)),
                ("winning_side", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("skunk", models.PositiveSmallIntegerField(default=0)),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("reported", "Reported"),
                            ("disputed", "Disputed"),
                            ("confirmed", "Confirmed"),
                            ("void", "Void"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                ("rulings", models.PositiveIntegerField(default=0)),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rules_data", models.JSONField()),
                ("first_to", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("fixed_games", models.PositiveSmallIntegerField(default=1)),
                ("needs_winner", models.BooleanField(default=True)),
                (
                    "outcome",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("played", "Played"),
                            ("bye", "Bye"),
                            ("forfeit", "Forfeit"),
                            ("double_forfeit", "Double Forfeit"),
                            ("void", "Void"),
                        ],
                        max_length=20,
                    ),
                ),
                ("winning_side", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("seating", models.CharField(default=games.models.new_version, max_length=16)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Judgement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("side", models.PositiveSmallIntegerField()),
                ("showing", models.JSONField()),
                ("claimed", models.PositiveSmallIntegerField()),
                ("actual", models.PositiveSmallIntegerField()),
                ("caller", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("call", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("pegs_before", models.JSONField()),
                ("awards", models.JSONField()),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="judgements",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddField(
            model_name="game",
            name="match",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="games", to="games.match"
            ),
        ),
        migrations.CreateModel(
            name="Friendly",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "slug",
                    models.CharField(default=games.models.new_key, max_length=40, unique=True),
                ),
                ("started_from", models.CharField(max_length=64)),
                ("started_at", models.DateTimeField(auto_now_add=True, db_index=True)),
                ("expires_at", models.DateTimeField(db_index=True)),
                ("is_dealt", models.BooleanField(default=False)),
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="friendly",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "friendlies",
            },
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("peg", "Peg"),
                            ("count", "Count"),
                            ("play", "Play"),
                            ("muggins", "Muggins"),
                            ("accept", "Accept"),
                            ("undo", "Undo"),
                            ("deal", "Deal"),
                            ("heels", "Heels"),
                            ("penalty", "Penalty"),
                            ("discard", "Discard"),
                            ("go", "Go"),
                        ],
                        max_length=10,
                    ),
                ),
                ("side", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("points", models.SmallIntegerField(blank=True, null=True)),
                ("showing", models.JSONField(blank=True, null=True)),
                ("reason", models.TextField(blank=True)),
                ("seat", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("hidden_cards", models.TextField(blank=True)),
                ("actual", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("awards", models.JSONField(default=list)),
                ("opens_call", models.BooleanField(default=False)),
                ("closes_call", models.BooleanField(default=False)),
                ("undone", models.BooleanField(default=False)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "ordering": ["seq"],
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("scores", models.JSONField(blank=True, null=True)),
                ("winning_side", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("skunk", models.PositiveSmallIntegerField(default=0)),
                ("side", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("match_score", models.JSONField(blank=True, null=True)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("standing", "Standing"),
                            ("objection", "Objection"),
                            ("replaced", "Replaced"),
                        ],
                        default="standing",
                        max_length=10,
                    ),
                ),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Side",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("shares_phone", models.BooleanField(default=False)),
                ("name", models.CharField(blank=True, max_length=40)),
                ("key", models.CharField(blank=True, db_index=True, max_length=40)),
                ("has_joined", models.BooleanField(default=False)),
                ("is_partner", models.BooleanField(default=False)),
                ("computer", models.CharField(blank=True, max_length=10)),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sides",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "ordering": ["is_partner", "number"],
            },
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["status"], name="games_game_status_da80c5_idx"),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(
                fields=("match", "number"), name="one_result_per_game"
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("status", "confirmed"), _negated=True),
                    ("winning_side__isnull", False),
                    _connector="OR",
                ),
                name="confirmed_game_has_a_winner",
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(fields=("game", "seq"), name="one_move_per_number"),
        ),
        migrations.AddIndex(
            model_name="report",
            index=models.Index(fields=["state"], name="games_repor_state_c272c9_idx"),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state", "replaced"), _negated=True),
                fields=("game", "side", "state"),
                name="one_current_report_per_side",
            ),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.UniqueConstraint(
                condition=models.Q(("side__isnull", True), ("state", "standing")),
                fields=("game",),
                name="one_standing_ruling_per_game",
            ),
        ),
        migrations.AddConstraint(
            model_name="side",
            constraint=models.UniqueConstraint(
                fields=("match", "number", "is_partner"), name="one_row_per_seat"
            ),
        ),
    ]
