import secrets
from typing import Any

from django.db import models
from django.db.models import Q

from scoring.match import MatchLength
from scoring.results import Result, judge_game
from scoring.rules import Rules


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
    class Outcome(models.TextChoices):
        PLAYED = "played"
        BYE = "bye"
        FORFEIT = "forfeit"
        DOUBLE_FORFEIT = "double_forfeit"
        VOID = "void"

    first_to = models.PositiveSmallIntegerField(null=True, blank=True)
    fixed_games = models.PositiveSmallIntegerField(default=1)
    outcome = models.CharField(max_length=20, choices=Outcome, blank=True)
    winning_side = models.PositiveSmallIntegerField(null=True, blank=True)
    seating = models.CharField(max_length=16, default=new_version)
    """Stands for who is on each side, so that a delayed score cannot land on other people."""

    @property
    def length(self) -> MatchLength:
        return MatchLength(first_to=self.first_to, games=self.fixed_games)

    @property
    def is_done(self) -> bool:
        return bool(self.outcome)

    @property
    def is_unplayed(self) -> bool:
        """Over without being played out: a bye, a forfeit or called off."""
        return self.is_done and self.outcome != self.Outcome.PLAYED

    @property
    def confirmed_games(self) -> list["Game"]:
        return [game for game in self.games.all() if game.is_confirmed]

    @property
    def next_number(self) -> int:
        """The first game without a confirmed result."""
        confirmed = {game.number for game in self.confirmed_games}
        return min(set(range(1, len(confirmed) + 2)) - confirmed)

    def decide(self, results: list[Result]) -> None:
        self.winning_side = self.length.winner(results)
        self.outcome = "" if self.winning_side is None else self.Outcome.PLAYED

    def game(self, number: int) -> "Game":
        """A game has no row until something happens in it, so this one may be unsaved."""
        stored = (game for game in self.games.all() if game.number == number)
        return next(stored, None) or Game(match=self, number=number)


class Game(models.Model):
    class Status(models.TextChoices):
        OPEN = "open"
        REPORTED = "reported"
        DISPUTED = "disputed"
        CONFIRMED = "confirmed"
        VOID = "void"

    match = models.ForeignKey(Match, models.CASCADE, related_name="games")
    number = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    scores: "models.JSONField[list[int] | None]" = models.JSONField(null=True, blank=True)
    rulings = models.PositiveIntegerField(default=0)
    """How many times a judge has set, cleared or voided it."""

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_result_per_game"),
            models.CheckConstraint(
                condition=~Q(status="confirmed") | Q(scores__isnull=False),
                name="confirmed_game_has_scores",
            ),
        ]

    @property
    def version(self) -> str:
        return f"{self.match.seating}-{self.rulings}"

    @property
    def is_confirmed(self) -> bool:
        return self.status == self.Status.CONFIRMED

    @property
    def result(self) -> Result:
        return judge_game(self.scores or [], self.match.rules)

    def reports_in(self, state: "Report.State") -> list["Report"]:
        reports = self.reports.all() if self.pk else []
        return [report for report in reports if report.state == state]

    @property
    def standing_reports(self) -> list["Report"]:
        return self.reports_in(Report.State.STANDING)

    @property
    def objections(self) -> list["Report"]:
        return self.reports_in(Report.State.OBJECTION)

    @property
    def is_set_by_judge(self) -> bool:
        return any(report.side is None for report in self.standing_reports)


class Report(models.Model):
    """What one side, or a judge, said the score was. A later report replaces it but keeps it."""

    class State(models.TextChoices):
        STANDING = "standing"
        OBJECTION = "objection"
        """Came too late to count, and waits for a judge to look at it."""
        REPLACED = "replaced"

    game = models.ForeignKey(Game, models.CASCADE, related_name="reports")
    side = models.PositiveSmallIntegerField(null=True, blank=True)
    """None for a judge."""
    scores: "models.JSONField[list[int]]" = models.JSONField()
    state = models.CharField(max_length=10, choices=State, default=State.STANDING)
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]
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
