import secrets
from typing import Any

from django.db import models
from django.db.models import Q, QuerySet
from django.utils.functional import cached_property

from games.prepared import prepared
from scoring.match import MatchLength, match_score
from scoring.results import Result, Win, judge, stopped_if_unfinished
from scoring.rules import Rules

SIDE_NAME_LENGTH = 40


def new_key() -> str:
    """128 random bits, in characters that survive being mailed or put in a shell."""
    return secrets.token_hex(16)


def new_version() -> str:
    """Random, not counted, so that a version is never used again after a rollback."""
    return secrets.token_hex(8)


class Reporting(models.TextChoices):
    TRUST = "trust", "Either player enters the score, and the other can dispute it"
    CONFIRM = "confirm", "Both players must enter the same score"
    DIRECTOR = "director", "Only the director enters scores"


class HasRules(models.Model):
    """Keeps its own copy of the rules, so that changed defaults never rewrite what was played."""

    rules_data: "models.JSONField[dict[str, Any]]" = models.JSONField()

    class Meta:
        abstract = True

    @property
    def rules(self) -> Rules:
        return Rules.from_data(self.rules_data)


class Match(HasRules):
    """An instance reads its games once, and always gives the same object for each of them."""

    class Outcome(models.TextChoices):
        PLAYED = "played"
        BYE = "bye"
        FORFEIT = "forfeit"
        DOUBLE_FORFEIT = "double_forfeit"
        VOID = "void"

    first_to = models.PositiveSmallIntegerField(null=True, blank=True)
    fixed_games = models.PositiveSmallIntegerField(default=1)
    needs_winner = models.BooleanField(default=True)
    outcome = models.CharField(max_length=20, choices=Outcome, blank=True)
    winning_side = models.PositiveSmallIntegerField(null=True, blank=True)
    seating = models.CharField(max_length=16, default=new_version)
    """Stands for who is on each side, so that a delayed score cannot land on other people."""
    board_version = models.CharField(max_length=16, blank=True, default="")
    """Changes with each move, and with who can make one. Open pegboards follow it."""

    @property
    def length(self) -> MatchLength:
        return MatchLength(self.first_to, self.fixed_games, self.needs_winner)

    @property
    def is_done(self) -> bool:
        return bool(self.outcome)

    @property
    def is_unplayed(self) -> bool:
        """Over without being played out: a bye, a forfeit or called off."""
        return self.is_done and self.outcome != self.Outcome.PLAYED

    @property
    def stored_games(self) -> list["Game"]:
        return [game for _, game in sorted(self._games.items()) if game.pk]

    @property
    def confirmed_games(self) -> list["Game"]:
        return [game for game in self.stored_games if game.is_confirmed]

    @property
    def score(self) -> list[int]:
        """Each side's credits so far."""
        results = [game.result for game in self.confirmed_games]
        return match_score(results) or [0] * self.rules.variant.sides

    @property
    def next_number(self) -> int:
        """The first game without a confirmed result."""
        confirmed = {game.number for game in self.confirmed_games}
        return min(set(range(1, len(confirmed) + 2)) - confirmed)

    def decide(self, results: list[Result]) -> None:
        self.winning_side = self.length.winner(results)
        self.outcome = self.Outcome.PLAYED if self.length.is_over(results) else ""

    def mark_board_changed(self) -> None:
        self.board_version = new_version()
        self.save(update_fields=["board_version"])

    def has_game(self, number: int) -> bool:
        """Whether it has been played, or is the one to play now."""
        return self.game(number).pk is not None or (number == self.next_number and not self.is_done)

    def game(self, number: int) -> "Game":
        """A game has no row until something happens in it, so this one may be unsaved."""
        if number not in self._games:
            self._games[number] = Game(match=self, number=number)
        return self._games[number]

    @cached_property
    def game_rows(self) -> list["Game"]:
        """As first read. Whoever loads many matches at once fills this in beforehand."""
        games = _games_of(self.pk)
        for game in games:
            game.match = self
        return games

    @cached_property
    def _games(self) -> dict[int, "Game"]:
        return {game.number: game for game in self.game_rows}


@prepared
def _games_of(match_id: int) -> QuerySet["Game"]:
    return Game.objects.filter(match=match_id)


class HasResult(models.Model):
    """How a game ended: its pegs if they are known, and in any case its winner."""

    scores: "models.JSONField[list[int] | None]" = models.JSONField(null=True, blank=True)
    winning_side = models.PositiveSmallIntegerField(null=True, blank=True)
    skunk = models.PositiveSmallIntegerField(default=0)

    class Meta:
        abstract = True

    @property
    def has_result(self) -> bool:
        return self.winning_side is not None

    def result_under(self, rules: Rules) -> Result:
        if self.scores:
            return judge(stopped_if_unfinished(self.scores, rules), rules)
        return judge(Win(self.winning_side or 0, self.skunk), rules)

    def hold(self, result: Result | None) -> None:
        self.scores = list(result.scores) if result and result.scores else None
        self.winning_side, self.skunk = (result.winner, int(result.skunk)) if result else (None, 0)


class Game(HasResult):
    class Status(models.TextChoices):
        OPEN = "open"
        REPORTED = "reported"
        DISPUTED = "disputed"
        CONFIRMED = "confirmed"
        VOID = "void"

    match = models.ForeignKey(Match, models.CASCADE, related_name="games")
    number = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    rulings = models.PositiveIntegerField(default=0)
    """How many times a judge has set, cleared or voided it."""

    report_rows: list["Report"]
    """Set only for a game that is loaded to be shown. Any other reads its reports each time."""

    class Meta:
        ordering = ["number"]
        indexes = [models.Index(fields=["status"])]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_result_per_game"),
            models.CheckConstraint(
                condition=~Q(status="confirmed") | Q(winning_side__isnull=False),
                name="confirmed_game_has_a_winner",
            ),
        ]

    @property
    def version(self) -> str:
        return f"{self.match.seating}-{self.rulings}"

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN

    @property
    def is_confirmed(self) -> bool:
        return self.status == self.Status.CONFIRMED

    @property
    def is_disputed(self) -> bool:
        return self.status == self.Status.DISPUTED

    @property
    def result(self) -> Result:
        return self.result_under(self.match.rules)

    def reports_in(self, state: "Report.State") -> list["Report"]:
        reports = self.report_rows if hasattr(self, "report_rows") else self._read_reports()
        return [report for report in reports if report.state == state]

    @property
    def standing_reports(self) -> list["Report"]:
        return self.reports_in(Report.State.STANDING)

    @property
    def objections(self) -> list["Report"]:
        return self.reports_in(Report.State.OBJECTION)

    @property
    def reports_to_choose_from(self) -> list["Report"]:
        """For a judge: each side's last word, where it is in question."""
        objectors = {report.side for report in self.objections}
        others = [report for report in self.standing_reports if report.side not in objectors]
        return [*(others if self.is_disputed else []), *self.objections]

    @property
    def sides_asking_to_play_on(self) -> list[int | None]:
        return [report.side for report in self.reports_in(Report.State.NOT_OVER)]

    @property
    def is_said_to_be_stopped(self) -> bool:
        """At time, by anyone whose word on it still stands."""
        return any(each.result.was_stopped for each in [*self.standing_reports, *self.objections])

    @property
    def is_set_by_judge(self) -> bool:
        return any(report.side is None for report in self.standing_reports)

    def _read_reports(self) -> list["Report"]:
        reports = _reports_of(self.pk) if self.pk else []
        for report in reports:
            report.game = self
        return reports


@prepared
def _reports_of(game_id: int) -> QuerySet["Report"]:
    return Report.objects.filter(game=game_id)


class Report(HasResult):
    """What one side, or a judge, said the score was. A later report replaces it but keeps it."""

    class State(models.TextChoices):
        STANDING = "standing"
        OBJECTION = "objection"
        """Came too late to count, and waits for a judge to look at it."""
        NOT_OVER = "not_over"
        """Asks to take back the move that ended the game, which the others must agree to."""
        REPLACED = "replaced"

    game = models.ForeignKey(Game, models.CASCADE, related_name="reports")
    side = models.PositiveSmallIntegerField(null=True, blank=True)
    """None for a judge."""
    match_score = models.JSONField(null=True, blank=True)
    """In an objection to a whole match, the games that each side is said to have won."""
    state = models.CharField(max_length=10, choices=State, default=State.STANDING)
    is_tacit = models.BooleanField(default=False)
    """This side entered nothing, but let the score stand while play went on."""
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["state"])]
        constraints = [
            models.UniqueConstraint(
                fields=["game", "side", "state"],
                condition=~Q(state="replaced"),
                name="one_current_report_per_side",
            ),
            models.UniqueConstraint(
                fields=["game"],
                condition=Q(state="standing", side__isnull=True),
                name="one_standing_ruling_per_game",
            ),
        ]

    @property
    def result(self) -> Result:
        return self.result_under(self.game.match.rules)


class Side(models.Model):
    """What a match keeps about one of its sides. In an event it is made only when needed."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="sides")
    number = models.PositiveSmallIntegerField()
    shares_phone = models.BooleanField(default=False)
    """Once every side does, any of them can move for all."""
    name = models.CharField(max_length=SIDE_NAME_LENGTH, blank=True)
    key = models.CharField(max_length=40, blank=True, db_index=True)
    """In a friendly, whoever holds it plays this side."""
    has_joined = models.BooleanField(default=False)
    is_partner = models.BooleanField(default=False)
    """When cards are dealt, each of a pair needs a key, and so the second has a row too."""
    computer = models.CharField(max_length=10, blank=True)
    """Its level, if the computer sits here."""

    class Meta:
        ordering = ["is_partner", "number"]
        constraints = [
            models.UniqueConstraint(
                fields=["match", "number", "is_partner"], name="one_row_per_seat"
            ),
        ]

    @property
    def seat(self) -> int:
        """Partners sit opposite."""
        return self.number + 2 * self.is_partner


class Friendly(models.Model):
    """A match outside any event."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="friendly")
    slug = models.CharField(max_length=40, unique=True, default=new_key)
    """Unguessable, and enough to watch the match but not to move in it."""
    started_from = models.CharField(max_length=64)
    """A keyed digest of the starter's network address, kept only to limit the rate."""
    started_at = models.DateTimeField(auto_now_add=True, db_index=True)
    expires_at = models.DateTimeField(db_index=True)
    is_dealt = models.BooleanField(default=False)
    """The site deals the cards, and does not merely keep the score."""

    class Meta:
        verbose_name_plural = "friendlies"


class Move(models.Model):
    """One thing done on the pegboard, with the pegs that it earned, so it is never re-judged."""

    class Kind(models.TextChoices):
        PEG = "peg"
        COUNT = "count"
        PLAY = "play"
        MUGGINS = "muggins"
        ACCEPT = "accept"
        UNDO = "undo"
        DEAL = "deal"
        HEELS = "heels"
        PENALTY = "penalty"
        DISCARD = "discard"
        GO = "go"

    game = models.ForeignKey(Game, models.CASCADE, related_name="moves")
    seq = models.PositiveIntegerField()
    kind = models.CharField(max_length=10, choices=Kind)
    side = models.PositiveSmallIntegerField(null=True, blank=True)
    points = models.SmallIntegerField(null=True, blank=True)
    """The number that was said: pegged, announced or called."""
    showing = models.JSONField(null=True, blank=True)
    reason = models.TextField(blank=True)
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    """In a dealt game."""
    hidden_cards = models.TextField(blank=True)
    """A deal's shuffled pack, or a discard. They leave this app only through ``games.dealt``."""
    actual = models.PositiveSmallIntegerField(null=True, blank=True)
    """The true count. It leaves this app only through ``games.log``."""
    awards = models.JSONField(default=list)
    opens_call = models.BooleanField(default=False)
    closes_call = models.BooleanField(default=False)
    undone = models.BooleanField(default=False)
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["seq"]
        constraints = [
            models.UniqueConstraint(fields=["game", "seq"], name="one_move_per_number"),
        ]


class Judgement(models.Model):
    """A judge's ruling on a count that was pegged on a wooden board."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="judgements")
    side = models.PositiveSmallIntegerField()
    showing = models.JSONField()
    claimed = models.PositiveSmallIntegerField()
    actual = models.PositiveSmallIntegerField()
    caller = models.PositiveSmallIntegerField(null=True, blank=True)
    call = models.PositiveSmallIntegerField(null=True, blank=True)
    pegs_before: "models.JSONField[list[int]]" = models.JSONField()
    awards = models.JSONField()
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]
