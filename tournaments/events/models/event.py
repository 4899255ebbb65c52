"""An event and its stages."""

from datetime import date

from django.db import models
from django.db.models import QuerySet

from games.models import HasRules, Reporting, new_key, new_version
from games.prepared import prepared
from tournaments.clubs.models import LINE_LENGTH, NAME_LENGTH, Club
from tournaments.events.formats import base, format_named
from tournaments.ranking.cut import Cut
from tournaments.ranking.figures import is_by_pegs_alone
from tournaments.ranking.rating import Schedule
from tournaments.ranking.tie_breaks import NEED_PEGS

ABOUT_LENGTH = 2_000
LONGEST_ROUND = 240
"""In minutes."""


class EventQuerySet(models.QuerySet["Event"]):
    def public(self) -> "EventQuerySet":
        return self.filter(is_private=False)

    def finished(self) -> "EventQuerySet":
        return self.exclude(finished_at=None)

    def unfinished(self) -> "EventQuerySet":
        return self.filter(finished_at=None)

    def in_the_room_of(self, event: "Event") -> "EventQuerySet":
        """A main event and its consolation."""
        main = event.consolation_of_id or event.id
        return self.filter(models.Q(pk=main) | models.Q(consolation_of=main))

    def under_way(self, today: date) -> "EventQuerySet":
        return self.unfinished().filter(date__lte=today)

    def coming_up(self, today: date) -> "EventQuerySet":
        """Soonest first."""
        return self.unfinished().filter(date__gt=today).order_by("date", "id")


class Event(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="events")
    name = models.CharField(max_length=NAME_LENGTH)
    slug = models.SlugField(max_length=80, unique=True)
    date = models.DateField()
    starts_at = models.TimeField(null=True, blank=True)
    """By the club's clock."""
    doors_at = models.TimeField(null=True, blank=True)
    venue = models.CharField(max_length=LINE_LENGTH, blank=True, default="")
    contact = models.CharField(max_length=LINE_LENGTH, blank=True, default="")
    about = models.TextField(blank=True, default="")
    round_minutes = models.PositiveSmallIntegerField(null=True, blank=True)
    """Set in an event that has a round clock."""
    announcement = models.CharField(max_length=LINE_LENGTH, blank=True, default="")
    """Kept here so that a phone's page needs no query for it."""
    announcement_ends_at = models.DateTimeField(null=True, blank=True)
    is_private = models.BooleanField(default=False)
    """Only its players and the club's staff see it, so it is in no season either."""
    in_season = models.BooleanField(default=True)
    """It counts toward the season of its series that its date falls in."""
    series = models.CharField(max_length=NAME_LENGTH, blank=True)
    """Such as "Thursdays", in a club with several seasons at once. The main one has no name."""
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
    started_from = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, related_name="+"
    )
    """The event that it was copied from. Whoever comes to both keeps their fixed seat."""
    kept_elsewhere = models.CharField(max_length=2 * LINE_LENGTH, blank=True, default="")
    """In a copy that is only read: where the event is kept, such as "on the hall's laptop"."""
    heard_at = models.DateTimeField(null=True, blank=True)
    """When the laptop that keeps it last said how it stands."""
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

    @property
    def is_coming_up(self) -> bool:
        return self.date > self.club.today()

    @property
    def room_ids(self) -> list[int]:
        """Its own id and, for a consolation, its main event's, whose phones it shares."""
        return [self.id, self.consolation_of_id] if self.consolation_of_id else [self.id]

    def has_table(self, table: int) -> bool:
        return self.boards is None or table < self.first_table + self.boards

    @property
    def state(self) -> str:
        """Changes whenever anything that the event's pages show does: the source of ETags."""
        return f"{self.version}-{self.club.version}"

    @property
    def wide_state(self) -> str:
        return f"{self.wide_version}-{self.club.version}"

    def read_stages(self) -> list["Stage"]:
        """Afresh each time."""
        stages = _stages_of(self.pk)
        for stage in stages:
            stage.event = self
        return stages

    @property
    def first_stage(self) -> "Stage":
        return self.stages.all()[0]

    @property
    def reached_stages(self) -> list["Stage"]:
        """Those that have been drawn, and in any case the first."""
        stages = self.read_stages()
        latest = max((stage.number for stage in stages if stage.is_drawn), default=1)
        return stages[:latest]

    @property
    def current_stage(self) -> "Stage":
        """The latest stage that has been drawn, or the first."""
        return self.reached_stages[-1]


@prepared
def _stages_of(event_id: int) -> QuerySet["Stage"]:
    return Stage.objects.filter(event=event_id)


class Stage(HasRules):
    class Format(models.TextChoices):
        """Each value is the name of a module in ``events.formats``."""

        ROTATION = "rotation", "Rotation"
        ROUND_ROBIN = "round_robin", "Round robin"
        SWISS = "swiss", "Swiss"
        KNOCKOUT = "knockout", "Knockout"
        DOUBLE_KNOCKOUT = "double_knockout", "Double knockout"
        CHANGING_PARTNERS = "changing_partners", "Changing partners"
        OPEN_PLAY = "open_play", "Open play"
        RECORDED = "recorded", "Imported results"

    class Edition(models.IntegerChoices):
        """Of the rules of competition. A stage keeps its own, so an upgrade changes no result."""

        FIRST = 1
        """A Swiss bye is one win, a no-show joins the plate, and any leaver lifts the line."""
        SECOND = 2

    event = models.ForeignKey(Event, models.CASCADE, related_name="stages")
    number = models.PositiveSmallIntegerField()
    format = models.CharField(max_length=20, choices=Format)
    games = models.PositiveSmallIntegerField(null=True, blank=True)
    """How many each entrant plays, where that is set."""
    minimum_games = models.PositiveSmallIntegerField(null=True, blank=True)
    """In open play, those with fewer are not ranked."""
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
    cut_by_section = models.BooleanField(default=False)
    """Each section has the qualifying line to itself."""
    drawn_at = models.DateTimeField(null=True, blank=True)
    seen_at = models.DateTimeField(null=True, blank=True)
    """When its draw was first printed, or shown on a phone or a public page."""
    room_round = models.PositiveIntegerField(default=0)
    """The round that the room was playing when the director last said."""
    edition = models.PositiveSmallIntegerField(choices=Edition, default=Edition.SECOND)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["event", "number"], name="one_stage_per_number"),
        ]

    @property
    def is_drawn(self) -> bool:
        return self.drawn_at is not None

    @property
    def played_as(self) -> base.Format:
        return format_named(self.format)

    @property
    def is_bracket(self) -> bool:
        """For laying out a page. What a stage does is for ``played_as`` to say."""
        return self.played_as.is_bracket

    @property
    def is_first_edition(self) -> bool:
        return self.edition == self.Edition.FIRST

    @property
    def title(self) -> str:
        if self.number > 1:
            return self.played_as.title_as_a_later_stage(self)
        return "Qualifying" if self.following else self.get_format_display()

    @property
    def following(self) -> "Stage | None":
        return self.event.stages.filter(number=self.number + 1).first()

    @property
    def needs_pegs(self) -> bool:
        """Whether its ranking needs every game's scores, and not just its winner."""
        return self.played_as.ranks_by_cards and not NEED_PEGS.isdisjoint(self.tie_breaks)

    @property
    def ranks_by_pegged(self) -> bool:
        return self.played_as.ranks_by_cards and "pegged" in self.tie_breaks

    @property
    def ranks_by_pegged_alone(self) -> bool:
        return self.played_as.ranks_by_cards and is_by_pegs_alone(self.tie_breaks)

    @property
    def has_games(self) -> bool:
        return self.fixtures.begun().exists()

    @property
    def has_results(self) -> bool:
        return self.has_games or self.totals.exists()

    @property
    def has_begun(self) -> bool:
        """Play has begun with a draw, or without one when the first paper card is typed in."""
        return self.is_drawn or self.has_results

    def matches_each(self, field_size: int) -> int | None:
        return self.played_as.matches_each(self, field_size)

    def games_each(self, field_size: int) -> int | None:
        """None where it depends on the results."""
        matches = None if self.first_to else self.matches_each(field_size)
        return matches and matches * self.games_per_match
