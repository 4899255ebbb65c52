"""Drawing a league's cup, or deleting one."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tournaments.clubs.actors import Actor
from tournaments.clubs.models import NAME_LENGTH
from tournaments.leagues import cups
from tournaments.leagues.book import LeagueBook, read_book
from tournaments.leagues.drawing import free_nights
from tournaments.leagues.models import League
from tournaments.web.forms import DateInput, render_form
from tournaments.web.leagues.access import secretary_page
from tournaments.web.leagues.steps import Step, id_choice, offered, take


class DrawCup(Step[LeagueBook]):
    name, title = "draw-cup", "Draw a cup"
    about = "By lot, on the league's own card. The dates offered have no other match."
    called = forms.CharField(label="Its name", max_length=NAME_LENGTH)

    def prepare(self) -> None:
        self.teams = [team for team in self.subject.teams.values() if not team.has_withdrawn]
        rounds = cups.rounds_needed(len(self.teams))
        self.initial = {"called": "" if self.subject.cups else "The Cup"}
        for to_go, day in zip(range(rounds, 0, -1), free_nights(self.subject), strict=False):
            label = {1: "The final", 2: "Semi-finals", 3: "Quarter-finals"}.get(to_go)
            self.fields[f"to-go-{to_go}"] = forms.DateField(
                label=label or f"Round of {2**to_go}", widget=DateInput, initial=day
            )
        self.fields["teams"] = forms.TypedMultipleChoiceField(
            coerce=int,
            choices=[(team.id, team.name) for team in self.teams],
            initial=[team.id for team in self.teams],
            widget=forms.CheckboxSelectMultiple,
            help_text="With fewer teams, the first dates may not be needed.",
        )

    def is_offered(self) -> bool:
        return len(self.teams) > 1 and len(self.subject.cups) < cups.MOST_CUPS

    def change(self) -> None:
        answers = self.cleaned_data
        rounds = range(cups.rounds_needed(len(answers["teams"])), 0, -1)
        cups.draw_cup(
            league=self.subject.league,
            actor=self.actor,
            name=answers["called"],
            dates=[answers[f"to-go-{to_go}"] for to_go in rounds],
            team_ids=answers["teams"],
        )

    def afterwards(self) -> str:
        return reverse("league-cups", args=[self.subject.league.slug])


class DeleteCup(Step[LeagueBook]):
    name, title = "delete-cup", "Delete a cup"
    cup = id_choice("Which?")

    def prepare(self) -> None:
        self.offer("cup", [(cup.id, cup.name) for cup in self.subject.cups])

    def is_offered(self) -> bool:
        return bool(self.subject.cups)

    def change(self) -> None:
        (cup,) = (cup for cup in self.subject.cups if cup.id == self.cleaned_data["cup"])
        cups.delete_cup(cup=cup, actor=self.actor)


@secretary_page
def manage_cups(request: HttpRequest, league: League, actor: Actor) -> HttpResponse:
    steps = offered(request, [DrawCup, DeleteCup], read_book(league), actor)
    context = {"league": league, "club": league.club, "steps": steps}
    return take(request, league, steps) or render_form(request, "leagues/office/cups.html", context)
