from functools import cached_property

from django.db import models
from django.db.models import Exists, OuterRef, Q

from games.models import Game, HasRules, Match, Report, Reporting, new_key, new_version
from tournaments.clubs.models import NAME_LENGTH, Club, Player
from tournaments.draws.brackets import Bracket, Takes
from tournaments.ranking.cut import Cut
from tournaments.ranking.rating import Schedule
from tournaments.ranking.tie_breaks import DECISIONS, NEED_PEGS
from tournaments.ranking.totals import Totals


class EventQuerySet(models.QuerySet["Event"]):
    def public(self) -> "EventQuerySet":
        return self.filter(is_private=False)

    def finished(self) -> "EventQuerySet":
        return self.exclude(finished_at=None)

    def unfinished(self) -> "EventQuerySet":
        return self.filter(finished_at=None)


class Event(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="events")
    name = models.CharField(max_length=NAME_LENGTH)
    slug = models.SlugField(max_length=80, unique=True)
    date = models.DateField()
    starts_at = models.TimeField(null=True, blank=True)
    """By the club's clock."""
    is_private = models.BooleanField(default=False)
    """Only its players and the club's staff see it, so it is in no season either."""
    in_season = models.BooleanField(default=True)
    """It counts toward the season that its date falls in."""
    rating: "models.JSONField[Schedule | None]" = models.JSONField(null=True, blank=True)
    """The table of rating points, if its final report gives them."""
    reporting = models.CharField(max_length=10, choices=Reporting, default=Reporting.TRUST)
    boards = models.PositiveSmallIntegerField(null=True, blank=True)
    """How many tables the room has, when that is too few and matches must queue."""
    first_table = models.PositiveSmallIntegerField(default=1)
    """Above 1 when it shares a room with another event."""
    consolation_of = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="consolation"
    )
    finished_at = models.DateTimeField(null=True, blank=True)
    room_key = models.CharField(max_length=40, unique=True, default=new_key)
    first_phone_at = models.DateTimeField(null=True, blank=True)
    version = models.CharField(max_length=16, default=new_version)
    """Changes with anything in the event."""
    wide_version = models.CharField(max_length=16, default=new_version)
    """Changes with whatever may concern every player, which one table's result does not."""

    objects = EventQuerySet.as_manager()

    class Meta:
        ordering = ["-date", "-id"]

    @property
    def is_finished(self) -> bool:
        return self.finished_at is not None

    def has_table(self, table: int) -> bool:
        return self.boards is None or table < self.first_table + self.boards

    @property
    def state(self) -> str:
        """Changes whenever anything that the event's pages show does: the source of ETags."""
        return f"{self.version}-{self.club.version}"

    @property
    def wide_state(self) -> str:
        return f"{self.wide_version}-{self.club.version}"

    @property
    def first_stage(self) -> "Stage":
        return self.stages.all()[0]

    @property
    def current_stage(self) -> "Stage":
        """The latest stage that has been drawn, or the first."""
        stages = list(self.stages.all())
        return next((stage for stage in reversed(stages) if stage.is_drawn), stages[0])


class Stage(HasRules):
    class Format(models.TextChoices):
        ROTATION = "rotation", "Rotation"
        ROUND_ROBIN = "round_robin", "Round robin"
        SWISS = "swiss", "Swiss"
        KNOCKOUT = "knockout", "Knockout"
        DOUBLE_KNOCKOUT = "double_knockout", "Double knockout"
        RECORDED = "recorded", "Imported results"

    event = models.ForeignKey(Event, models.CASCADE, related_name="stages")
    number = models.PositiveSmallIntegerField()
    format = models.CharField(max_length=20, choices=Format)
    games = models.PositiveSmallIntegerField(null=True, blank=True)
    """How many each entrant plays in a rotation."""
    rounds = models.PositiveSmallIntegerField(null=True, blank=True)
    """In a Swiss."""
    sections = models.PositiveSmallIntegerField(default=1)
    first_to = models.PositiveSmallIntegerField(null=True, blank=True)
    games_per_match = models.PositiveSmallIntegerField(default=1)
    final_length = models.PositiveSmallIntegerField(null=True, blank=True)
    """The final's own ``first_to``, or its own number of games if matches are of fixed games."""
    third_place = models.BooleanField(default=False)
    plate = models.BooleanField(default=False)
    award_byes = models.BooleanField(default=False)
    tie_breaks: "models.JSONField[list[str]]" = models.JSONField()
    cut: "models.JSONField[Cut]" = models.JSONField(null=True, blank=True)
    drawn_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["event", "number"], name="one_stage_per_number"),
        ]

    @property
    def is_drawn(self) -> bool:
        return self.drawn_at is not None

    @property
    def is_bracket(self) -> bool:
        return self.format in BRACKET_FORMATS

    @property
    def title(self) -> str:
        if self.number > 1:
            return "Playoffs" if self.is_bracket else f"Stage {self.number}"
        return "Qualifying" if self.following else self.get_format_display()

    @property
    def following(self) -> "Stage | None":
        return self.event.stages.filter(number=self.number + 1).first()

    @property
    def needs_pegs(self) -> bool:
        """Whether its ranking needs every game's scores, and not just its winner."""
        return not self.is_bracket and not NEED_PEGS.isdisjoint(self.tie_breaks)

    @property
    def has_games(self) -> bool:
        return self.fixtures.begun().exists()

    @property
    def has_results(self) -> bool:
        return self.has_games or self.totals.exists()

    def matches_each(self, field_size: int) -> int | None:
        if self.format == self.Format.ROUND_ROBIN:
            return field_size - 1
        return self.games // self.games_per_match if self.games else self.rounds

    def games_each(self, field_size: int) -> int | None:
        """None where it depends on the results."""
        matches = None if self.first_to else self.matches_each(field_size)
        return matches and matches * self.games_per_match


BRACKET_FORMATS = (Stage.Format.KNOCKOUT, Stage.Format.DOUBLE_KNOCKOUT)


class Entry(models.Model):
    """A player, or a pair, in an event."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="entries")
    players: "models.ManyToManyField[Player, EntryPlayer]" = models.ManyToManyField(
        Player, through="EntryPlayer", related_name="entries"
    )
    keeps_seat = models.BooleanField(default=False)
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    """The seat they asked to keep. Without one, the draw chooses it."""
    keep_apart = models.CharField(max_length=20, blank=True)
    """A label. Entries that share one, such as a couple, are not drawn against each other."""
    withdrawn_at = models.DateTimeField(null=True, blank=True)
    version = models.CharField(max_length=16, default=new_version)
    """Changes with its own matches."""

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "entries"

    @property
    def withdrawn(self) -> bool:
        return self.withdrawn_at is not None

    @property
    def player_ids(self) -> list[int]:
        return [player.id for player in self.players.all()]


class EntryPlayer(models.Model):
    entry = models.ForeignKey(Entry, models.CASCADE)
    event = models.ForeignKey(Event, models.CASCADE, related_name="entry_players")
    """Repeats the entry's event, so that the database can refuse a second entry."""
    player = models.ForeignKey(Player, models.RESTRICT)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["event", "player"], name="one_entry_per_player"),
        ]


class Entrant(models.Model):
    """An entry's place in one stage."""

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="entrants")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="entrants")
    seed = models.PositiveIntegerField(null=True, blank=True)
    section = models.PositiveSmallIntegerField(default=1)
    matches_waived = models.PositiveSmallIntegerField(default=0)
    """Those that a latecomer to a rotation will not make up."""

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["stage", "entry"], name="one_entrant_per_entry"),
        ]


def _has_undecided_side() -> Exists:
    return Exists(Slot.objects.filter(fixture=OuterRef("pk"), entry=None, is_vacant=False))


class FixtureQuerySet(models.QuerySet["Fixture"]):
    def outstanding(self) -> "FixtureQuerySet":
        """Those whose result some card still lacks. A typed total needs no more results."""
        totals = CardTotal.objects.filter(stage=OuterRef("fixture__stage"), entry=OuterRef("entry"))
        waiting = Slot.objects.filter(~Exists(totals), fixture=OuterRef("pk"), counts=True)
        return self.filter(Exists(waiting), match__outcome="", is_needed=True)

    def begun(self) -> "FixtureQuerySet":
        """Those in which anyone has said how a game ended, or has moved a peg."""
        games = Game.objects.filter(match=OuterRef("pk"))
        return self.filter(Exists(games.exclude(status=Game.Status.OPEN, moves=None)))

    def contested(self) -> "FixtureQuerySet":
        """Those with a dispute, or an objection, for the director."""
        disputed = Game.objects.filter(status=Game.Status.DISPUTED).values("match")
        objected = Report.objects.filter(state=Report.State.OBJECTION).values("game__match")
        return self.filter(Q(pk__in=disputed) | Q(pk__in=objected))

    def waiting(self) -> "FixtureQuerySet":
        return self.filter(_has_undecided_side(), match__outcome="")

    def ready(self) -> "FixtureQuerySet":
        return self.filter(~_has_undecided_side(), match__outcome="")

    def done(self) -> "FixtureQuerySet":
        return self.exclude(match__outcome="")

    def without_byes(self) -> "FixtureQuerySet":
        return self.filter(is_needed=True).exclude(match__outcome=Match.Outcome.BYE)

    def in_full(self) -> "FixtureQuerySet":
        """Loaded with all that a page or a reply shows. Not for writing: reports are cached."""
        related = ("stage", "slots__source", "match__games__reports")
        return self.select_related("match").prefetch_related(*related)


class Fixture(models.Model):
    """A match's place in a stage. The two share an id."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="fixture")
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="fixtures")
    bracket = models.CharField(max_length=20, default=Bracket.MAIN.value)
    round = models.PositiveIntegerField()
    label = models.CharField(max_length=60, blank=True)
    """In a knockout, such as "semi-final, match 2"."""
    table = models.PositiveIntegerField(null=True, blank=True)
    """None for a bye, and while it waits for its sides or for a free table."""
    is_automatic = models.BooleanField(default=False)
    """Its outcome follows from a bye or a withdrawal, and changes if they do."""
    is_needed = models.BooleanField(default=True)
    """False for a match that nobody reaches, and for a second final until it is called for."""

    objects = FixtureQuerySet.as_manager()

    class Meta:
        ordering = ["stage_id", "round", models.F("table").asc(nulls_last=True), "match_id"]
        indexes = [models.Index(fields=["stage", "round"]), models.Index(fields=["stage", "table"])]

    @cached_property
    def players_by_side(self) -> list[list[int]]:
        """As they were when first asked for. An undecided side has none."""
        seated = Slot.objects.filter(fixture=self.pk).values_list(
            "side", "entry__entryplayer__player"
        )
        sides: dict[int, list[int]] = {}
        for side, player_id in seated.order_by("side", "entry__entryplayer__player"):
            sides.setdefault(side, []).extend([player_id] if player_id else [])
        return list(sides.values())

    @property
    def place(self) -> str:
        if self.label:
            return self.label
        return f"round {self.round}, table {self.table}" if self.table else f"round {self.round}"


class Slot(models.Model):
    """One side of a fixture."""

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="slots")
    side = models.PositiveSmallIntegerField()
    entry = models.ForeignKey(Entry, models.RESTRICT, null=True, blank=True, related_name="slots")
    is_vacant = models.BooleanField(default=False)
    """Without an entry: nobody will ever fill it, as opposed to its being undecided."""
    takes = models.CharField(max_length=20, default=Takes.SEED.value)
    source = models.ForeignKey(Fixture, models.CASCADE, null=True, blank=True, related_name="+")
    """The match that fills it. If there is one, ``events.advancing`` derives the entry."""
    counts = models.BooleanField(default=True)
    """False in an extra game, played only so that the opponent has one."""

    class Meta:
        ordering = ["side"]
        constraints = [
            models.UniqueConstraint(fields=["fixture", "side"], name="one_slot_per_side"),
        ]


class Ruling(models.Model):
    """The spread that one side's card gets for a game, which need not mirror the other's."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="card_rulings")
    side = models.PositiveSmallIntegerField()
    spread = models.SmallIntegerField()
    game_rulings = models.PositiveIntegerField()
    """``Game.rulings`` when it was made. It lapses if the game is corrected after that."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "side"], name="one_ruling_per_side"),
        ]


class CardLine(models.Model):
    """One game on one card. Derived from the match by ``events.lines``, and only there."""

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="lines")
    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="lines")
    game_number = models.PositiveSmallIntegerField()
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="lines")
    counts = models.BooleanField()
    won = models.BooleanField()
    points = models.PositiveSmallIntegerField()
    spread = models.SmallIntegerField()
    skunk = models.PositiveSmallIntegerField(default=0)
    pegged = models.PositiveSmallIntegerField(null=True, blank=True)
    is_awarded = models.BooleanField(default=False)
    """A forfeit or a bye, and not a game that was played."""
    is_ruled = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["fixture", "game_number", "entry"], name="one_line_per_game"
            ),
        ]


class CardTotal(models.Model):
    """A paper card's bottom line. It stands in place of that entrant's games."""

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="totals")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="totals")
    points = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()
    spread = models.IntegerField()
    plus = models.PositiveIntegerField(null=True, blank=True)
    played = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["stage", "entry"], name="one_total_per_card"),
        ]

    @property
    def figures(self) -> Totals:
        return Totals(self.points, self.wins, self.spread, self.plus, self.played)


class Finish(models.Model):
    """How an entry ended a finished event. Derived by ``events.finishes``, and only there.

    The card is the first stage's. A figure is null where typed totals do not give it.
    """

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="finish")
    event = models.ForeignKey(Event, models.CASCADE, related_name="finishes")
    place = models.PositiveSmallIntegerField()
    """After any playoffs."""
    field_size = models.PositiveSmallIntegerField()
    points = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()
    spread = models.IntegerField()
    played = models.PositiveIntegerField(null=True, blank=True)
    skunks_given = models.PositiveIntegerField(null=True, blank=True)
    skunks_taken = models.PositiveIntegerField(null=True, blank=True)
    is_grand_slam = models.BooleanField()
    rating_points = models.PositiveIntegerField()
    counts_checked = models.PositiveIntegerField(default=0)
    """On the pegboard or by the judge, in any stage."""
    counts_right = models.PositiveIntegerField(default=0)
    twenty_eights = models.PositiveSmallIntegerField(default=0)
    twenty_nines = models.PositiveSmallIntegerField(default=0)

    class Meta:
        verbose_name_plural = "finishes"


class TieDecision(models.Model):
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="decisions")
    method = models.CharField(
        max_length=20, choices=[(name, decision.label) for name, decision in DECISIONS.items()]
    )
    entry_ids: "models.JSONField[list[int]]" = models.JSONField()
    """Best first."""

    class Meta:
        ordering = ["-id"]


class Phone(models.Model):
    """A phone on which a player tapped their name. It speaks for them in this event only."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="phones")
    player = models.ForeignKey(Player, models.CASCADE, related_name="phones")
    digest = models.CharField(max_length=64, db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["event", "player"], name="one_phone_per_player"),
            models.UniqueConstraint(fields=["event", "digest"], name="one_player_per_phone"),
        ]
