"""What a secretary can do to one team."""

from decimal import Decimal

from django import forms
from django.urls import reverse

from tournaments.clubs.models import LINE_LENGTH, NAME_LENGTH
from tournaments.clubs.names import player_labels, sort_key
from tournaments.leagues import captains, drawing, squads, teams, withdrawals
from tournaments.leagues.book import read_book
from tournaments.leagues.models import Team
from tournaments.ranking.league_rules import in_halves
from tournaments.web.leagues.steps import Step, id_choice, reason_field
from tournaments.web.leagues.terms_form import PointsField


class FitIn(Step[Team]):
    name, title = "fit-in", "Give it the fixtures that it lacks"
    about = "On nights when both teams are free. No other fixture moves."

    def is_offered(self) -> bool:
        book = read_book(self.subject.league)
        is_drawn = bool(book.fixtures_in(self.subject.division))
        return is_drawn and bool(drawing.matches_lacking(book, self.subject))

    def change(self) -> None:
        drawing.fit_in(team=self.subject, actor=self.actor)


class Sign(Step[Team]):
    name, title = "sign", "Sign or transfer a player"
    who = forms.CharField(
        label="Their name",
        max_length=NAME_LENGTH * 2,
        widget=forms.TextInput({"list": "roster"}),
        help_text="Anyone who is in another squad is transferred, and keeps their average.",
    )

    def change(self) -> None:
        squads.add_to_squad(team=self.subject, actor=self.actor, **self.cleaned_data)


class Release(Step[Team]):
    name, title = "release", "Take a player out of the squad"
    player_id = id_choice("Who?")

    def prepare(self) -> None:
        labels = player_labels(self.subject.league.club_id, in_full=True)
        squad = [
            (player, labels[player])
            for player in squads.squads_of(self.subject.league)[self.subject.id]
        ]
        self.offer("player_id", sorted(squad, key=lambda each: sort_key(each[1])))

    def is_offered(self) -> bool:
        return self.subject.squad.filter(has_left=False).exists()

    def change(self) -> None:
        squads.remove_from_squad(team=self.subject, actor=self.actor, **self.cleaned_data)


class Deduct(Step[Team]):
    name, title = "deduct", "Take points off"
    points = PointsField("How many?")
    reason = forms.CharField(max_length=LINE_LENGTH, help_text="It is shown under the table.")

    def change(self) -> None:
        points, reason = Decimal(self.cleaned_data["points"]), self.cleaned_data["reason"]
        teams.deduct(team=self.subject, actor=self.actor, points=points, reason=reason)


class GiveBack(Step[Team]):
    name, title = "give-back", "Give points back"
    deduction = id_choice("Which?", widget=forms.RadioSelect)

    def prepare(self) -> None:
        self.made = self.subject.deductions.in_bulk()
        choices = [
            (pk, f"{in_halves(each.points)}: {each.reason}") for pk, each in self.made.items()
        ]
        self.offer("deduction", choices)

    def is_offered(self) -> bool:
        return bool(self.made)

    def change(self) -> None:
        teams.cancel_deduction(
            deduction=self.made[self.cleaned_data["deduction"]], actor=self.actor
        )


class Withdraw(Step[Team]):
    name, title = "withdraw", "Withdraw the team"
    about = "Nothing is deleted, and you can bring it back."
    stands = forms.ChoiceField(
        label="Its results",
        widget=forms.RadioSelect,
        choices=[
            ("none", "All are void, as is usual before halfway"),
            ("half", "The first half's stand, as is usual after halfway"),
        ],
    )
    reason = reason_field("Its captain sees it.")

    def prepare(self) -> None:
        self.initial = {
            "stands": "half" if withdrawals.has_reached_halfway(self.subject) else "none"
        }

    def is_offered(self) -> bool:
        return not self.subject.has_withdrawn

    def change(self) -> None:
        withdrawals.withdraw_team(
            team=self.subject,
            actor=self.actor,
            first_half_stands=self.cleaned_data["stands"] == "half",
            reason=self.cleaned_data["reason"],
        )


class Reinstate(Step[Team]):
    name, title = "reinstate", "Bring the team back"

    def is_offered(self) -> bool:
        return self.subject.has_withdrawn

    def change(self) -> None:
        withdrawals.reinstate_team(team=self.subject, actor=self.actor)


class NewLink(Step[Team]):
    name, title = "new-link", "Cancel the captain's link"
    about = "The old one stops working, and there is a new one to hand over."

    def change(self) -> None:
        captains.replace_key(team=self.subject, actor=self.actor)


class Remove(Step[Team]):
    name, title = "remove", "Remove the team"
    about = "For one that never started."

    def is_offered(self) -> bool:
        return teams.can_be_removed(self.subject)

    def change(self) -> None:
        teams.remove_team(team=self.subject, actor=self.actor)

    def afterwards(self) -> str:
        return reverse("league-teams", args=[self.subject.league.slug])


TEAM_STEPS = (FitIn, Sign, Release, Deduct, GiveBack, Withdraw, Reinstate, NewLink, Remove)
