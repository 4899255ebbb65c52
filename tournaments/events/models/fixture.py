"""Where each match stands in its stage, and what it puts on the cards."""

from django.db import models
from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.utils.formats import date_format
from django.utils.functional import cached_property

from games.models import Game, Match, Move, Report
from games.prepared import prepared
from tournaments.draws.brackets import Bracket, Takes
from tournaments.events.models.entry import Entry
from tournaments.events.models.event import Stage
from tournaments.events.models.standing import CardTotal


def _has_undecided_side() -> Exists:
    return Exists(Slot.objects.filter(fixture=OuterRef("pk"), entry=None, is_vacant=False))


class FixtureQuerySet(models.QuerySet["Fixture"]):
    def outstanding(self) -> "FixtureQuerySet":
        """Those whose result some card still lacks. A typed total needs no more results.

        A game of open play was begun by choice, and so needs one whether or not it counts.
        """
        totals = CardTotal.objects.filter(stage=OuterRef("fixture__stage"), entry=OuterRef("entry"))
        waiting = Slot.objects.filter(~Exists(totals), fixture=OuterRef("pk"), counts=True)
        is_wanted = Exists(waiting) | Q(played_on__isnull=False)
        return self.filter(is_wanted, match__outcome="", is_needed=True)

    def begun(self) -> "FixtureQuerySet":
        """Those with a score, a ruling, a verdict or a peg moved. A leaver's forfeit is none."""
        is_scored = ~Q(status__in=[Game.Status.OPEN, Game.Status.VOID])
        is_ruled_void = Q(status=Game.Status.VOID, match__fixture__is_automatic=False)
        is_pegged = Q(moves__undone=False, moves__kind__in=set(Move.Kind) - {Move.Kind.UNDO})
        is_judged = Q(judgements__isnull=False)
        games = Game.objects.filter(is_scored | is_ruled_void | is_pegged | is_judged)
        return self.filter(Exists(games.filter(match=OuterRef("pk"))))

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

    def byes(self) -> "FixtureQuerySet":
        """Not for a knockout. Elsewhere a bye never has a table, and so an index finds it."""
        return self.filter(table=None, match__outcome=Match.Outcome.BYE)

    def without_byes(self) -> "FixtureQuerySet":
        return self.filter(is_needed=True).exclude(match__outcome=Match.Outcome.BYE)

    def in_full(self) -> "FixtureQuerySet":
        """Loaded with all that a page or a reply shows. Not for writing: reports are cached."""
        related = (
            "stage",
            Prefetch("slots", to_attr="slot_rows"),
            Prefetch("match__games", to_attr="game_rows"),
            Prefetch("match__game_rows__reports", to_attr="report_rows"),
        )
        return self.select_related("match").prefetch_related(*related)  # type: ignore[no-redef]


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
    played_on = models.DateField(null=True, blank=True)
    """In open play, where ``round`` only numbers the games as they were entered."""
    is_automatic = models.BooleanField(default=False)
    """Its outcome follows from a bye or a withdrawal, and changes if they do."""
    is_ruled_on = models.BooleanField(default=False)
    """The director has corrected or settled it, so a scorer cannot change what stands."""
    is_needed = models.BooleanField(default=True)
    """False for a match that nobody reaches, and for a second final until it is called for."""

    objects = FixtureQuerySet.as_manager()

    class Meta:
        ordering = ["stage_id", "round", models.F("table").asc(nulls_last=True), "match_id"]
        indexes = [models.Index(fields=["stage", "round"]), models.Index(fields=["stage", "table"])]

    @cached_property
    def slot_rows(self) -> list["Slot"]:
        """As first read. Whoever loads many fixtures at once fills this in beforehand."""
        return _slots_of(self.pk)

    @cached_property
    def players_by_side(self) -> list[list[int]]:
        """As they were when first asked for. An undecided side has none."""
        sides: dict[int, list[int]] = {}
        for side, _, player_id in self._seats:
            sides.setdefault(side, []).extend([player_id] if player_id else [])
        return list(sides.values())

    @property
    def seated_players(self) -> list[tuple[int, int, int]]:
        """Each one's side, entry and id."""
        return [(side, entry, player) for side, entry, player in self._seats if entry and player]

    @cached_property
    def _seats(self) -> list[tuple[int, int | None, int | None]]:
        return _sides_and_players(self.pk)

    @property
    def place(self) -> str:
        if self.label:
            return self.label
        if self.played_on:
            return f"game {self.round}, on {date_format(self.played_on, 'j M Y')}"
        return f"round {self.round}, table {self.table}" if self.table else f"round {self.round}"


class Slot(models.Model):
    """An entry's place on one side of a fixture."""

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="slots")
    side = models.PositiveSmallIntegerField()
    is_partner = models.BooleanField(default=False)
    """The second of two entries who share a side for this game."""
    entry = models.ForeignKey(Entry, models.RESTRICT, null=True, blank=True, related_name="slots")
    is_vacant = models.BooleanField(default=False)
    """Without an entry: nobody will ever fill it, as opposed to its being undecided."""
    takes = models.CharField(max_length=20, default=Takes.SEED.value)
    source = models.ForeignKey(Fixture, models.CASCADE, null=True, blank=True, related_name="+")
    """The match that fills it. If there is one, ``events.play.advancing`` derives the entry."""
    counts = models.BooleanField(default=True)
    """False in an extra game, played only so that the opponent has one."""

    class Meta:
        ordering = ["side", "is_partner"]
        constraints = [
            models.UniqueConstraint(
                fields=["fixture", "side", "is_partner"], name="one_slot_per_place"
            ),
        ]


@prepared
def _slots_of(match_id: int) -> QuerySet[Slot]:
    return Slot.objects.filter(fixture=match_id)


@prepared
def _sides_and_players(match_id: int) -> QuerySet[Slot, tuple[int, int | None, int | None]]:
    player = "entry__entryplayer__player"
    slots = Slot.objects.filter(fixture=match_id).order_by("side", "is_partner", player)
    return slots.values_list("side", "entry", player)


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
    """One game on one card. Derived from the match by ``standings.lines``, and only there."""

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
