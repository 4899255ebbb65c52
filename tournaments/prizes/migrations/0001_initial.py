import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("clubs", "0001_initial"),
        ("events", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Pot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("opening_balance", models.PositiveIntegerField(default=0)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pots",
                        to="clubs.club",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Purse",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("currency", models.CharField(blank=True, default="$", max_length=4)),
                ("entry_fee", models.PositiveIntegerField(default=0)),
                ("unit", models.PositiveIntegerField(default=100)),
                ("playoff_percent", models.PositiveSmallIntegerField(default=60)),
                (
                    "event",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="purse",
                        to="events.event",
                    ),
                ),
                ("paid", models.ManyToManyField(related_name="+", to="events.entry")),
            ],
        ),
        migrations.CreateModel(
            name="Expense",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("cents", models.PositiveIntegerField()),
                (
                    "purse",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="expenses",
                        to="prizes.purse",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Stake",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("from_each_entry", models.PositiveIntegerField(default=0)),
                ("for_each_skunk", models.PositiveIntegerField(default=0)),
                (
                    "pot",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stakes",
                        to="prizes.pot",
                    ),
                ),
                (
                    "purse",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stakes",
                        to="prizes.purse",
                    ),
                ),
            ],
            options={
                "ordering": ["pot_id"],
            },
        ),
        migrations.CreateModel(
            name="PotMovement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("cents", models.IntegerField()),
                ("why", models.CharField(blank=True, max_length=80)),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="clubs.player",
                    ),
                ),
                (
                    "stake",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="movements",
                        to="prizes.stake",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Pool",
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
                        choices=[("main", "Main"), ("playoff", "Playoff"), ("side", "Side")],
                        default="side",
                        max_length=10,
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("fee", models.PositiveIntegerField(default=0)),
                ("added", models.PositiveIntegerField(default=0)),
                ("one_in", models.PositiveSmallIntegerField(default=4)),
                (
                    "split",
                    models.CharField(
                        choices=[
                            ("graduated", "Graduated: each place gets a step less"),
                            ("equal", "Equally"),
                            ("by_round", "Steeply, by the round reached"),
                            ("shares", "By shares of my own"),
                        ],
                        default="graduated",
                        max_length=10,
                    ),
                ),
                ("shares", models.JSONField(blank=True, default=list)),
                ("by_hand", models.JSONField(blank=True, default=dict)),
                ("members", models.ManyToManyField(related_name="+", to="events.entry")),
                (
                    "purse",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pools",
                        to="prizes.purse",
                    ),
                ),
            ],
            options={
                "ordering": ["kind", "id"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("kind", "side"), _negated=True),
                        fields=("purse", "kind"),
                        name="one_pool_of_each_kind",
                    )
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="stake",
            constraint=models.UniqueConstraint(fields=("pot", "purse"), name="one_stake_per_pot"),
        ),
    ]
