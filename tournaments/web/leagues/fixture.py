"""The secretary's page for one fixture: its card, and each thing that can go wrong with it."""

from functools import partial

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from tournaments.clubs.actors import Actor
from tournaments.clubs.names import player_labels
from tournaments.leagues import rearranging, rulings
from tournaments.leagues.attention import attention
from tournaments.leagues.book import read_book
from tournaments.leagues.changes import directing_fixture
from tournaments.leagues.models import League, LeagueFixture, Status, StoredCard
from tournaments.leagues.wording import score_in_words
from tournaments.ranking.league_rules import written
from tournaments.web.errors import refusal_on
from tournaments.web.forms import DateInput, posted, render_form, switch
from tournaments.web.leagues.access import secretary_page
from tournaments.web.leagues.card_form import CardForm, answers_for
from tournaments.web.leagues.shown_cards import shown_card
from tournaments.web.leagues.steps import Step, id_choice, offered, previewed, reason_field, take


def _can_have_a_card(fixture: LeagueFixture) -> bool:
    return fixture.has_both_teams and not fixture.is_void


class Settle(Step[LeagueFixture]):
    name, title = "settle", "Settle on a card"
    card_id = id_choice("Which?", widget=forms.RadioSelect)
    reason = reason_field()

    def prepare(self) -> None:
        scored = [card for card in self.subject.cards.values() if card.without_names.has_a_score]
        self.offer("card_id", [(card.id, self._label(card)) for card in scored])
        self.initial = {"card_id": scored[0].id} if len(scored) == 1 else {}

    def _label(self, card: StoredCard) -> str:
        whose = f"The card from {card.team.name}" if card.team else "As it stands"
        return f"{whose}: {written(card.without_names.score(self.subject.league.rules).headline)}"

    def is_offered(self) -> bool:
        return self.subject.status in (Status.REPORTED, Status.DISPUTED)

    def change(self) -> None:
        rulings.accept_card(fixture=self.subject, actor=self.actor, **self.cleaned_data)


class Move(Step[LeagueFixture]):
    name, title = "move", "Postpone it, or change its date"
    day = forms.DateField(
        label="The new date",
        required=False,
        widget=DateInput,
        help_text="Leave it empty if none is agreed yet.",
    )
    reason = reason_field()

    def prepare(self) -> None:
        if self.subject.cards:
            self.fields["day"].required, self.fields["day"].help_text = True, ""

    def is_offered(self) -> bool:
        return not self.subject.is_void

    def change(self) -> None:
        rearranging.move_fixture(fixture=self.subject, actor=self.actor, **self.cleaned_data)


class Swap(Step[LeagueFixture]):
    name, title = "swap", "Swap home and away"
    with_return = switch("Swap the return match too")
    reason = reason_field()

    def prepare(self) -> None:
        self.initial = {"with_return": True}
        if not rearranging.return_match(self.subject):
            del self.fields["with_return"]

    def is_offered(self) -> bool:
        return _can_have_a_card(self.subject)

    def change(self) -> None:
        rearranging.swap_home_and_away(fixture=self.subject, actor=self.actor, **self.cleaned_data)


class Walkover(Step[LeagueFixture]):
    name, title = "walkover", "Give a walkover"
    team_id = id_choice("Who gets the win?", widget=forms.RadioSelect)
    reason = reason_field()

    def prepare(self) -> None:
        self.offer("team_id", [(team.id, team.name) for team in self.subject.teams])

    def is_offered(self) -> bool:
        return _can_have_a_card(self.subject)

    def change(self) -> None:
        rulings.give_walkover(fixture=self.subject, actor=self.actor, **self.cleaned_data)


class Clear(Step[LeagueFixture]):
    name, title = "clear", "Clear the result"
    about = "The match is then still to be played."
    reason = reason_field()

    def is_offered(self) -> bool:
        return bool(self.subject.cards) and not self.subject.is_void

    def change(self) -> None:
        rulings.clear_result(fixture=self.subject, actor=self.actor, **self.cleaned_data)


class DeclareVoid(Step[LeagueFixture]):
    name, title = "void", "Declare it void"
    about = "It counts for neither team. You can restore it later."
    reason = reason_field()

    def is_offered(self) -> bool:
        return not (self.subject.cup_id or self.subject.is_void)

    def change(self) -> None:
        rulings.set_void(fixture=self.subject, actor=self.actor, is_void=True, **self.cleaned_data)


class Restore(Step[LeagueFixture]):
    name, title = "restore", "Restore it"

    def is_offered(self) -> bool:
        return self.subject.declared_void

    def change(self) -> None:
        rulings.set_void(fixture=self.subject, actor=self.actor, is_void=False)


class Remove(Step[LeagueFixture]):
    name, title = "remove", "Remove it from the list"
    about = "For a fixture that should never have been there."

    def is_offered(self) -> bool:
        return not (self.subject.cup_id or self.subject.cards)

    def change(self) -> None:
        rearranging.remove_fixture(fixture=self.subject, actor=self.actor)

    def afterwards(self) -> str:
        return reverse("league-fixtures", args=[self.subject.league.slug])


STEPS = (Settle, Move, Swap, Walkover, Clear, DeclareVoid, Restore, Remove)


@secretary_page
def fixture_page(
    request: HttpRequest, league: League, actor: Actor, fixture_id: int
) -> HttpResponse:
    fixture = get_object_or_404(league.fixtures.select_related("home", "away"), pk=fixture_id)
    labels, steps = (
        player_labels(league.club_id, in_full=True),
        offered(request, STEPS, fixture, actor),
    )
    data = None if "step" in request.POST else posted(request)
    form = None
    if fixture.has_both_teams and (data or not fixture.is_void):
        scored = [
            card.whole
            for card in (fixture.result, *fixture.claims)
            if card and card.whole.has_a_score
        ]
        form = CardForm(data, fixture, labels, answers_for(fixture, scored[0]) if scored else {})
    if response := take(request, league, steps) or (form and _save(request, actor, form)):
        return response
    context = {
        "league": league,
        "club": league.club,
        "fixture": fixture,
        "cards": [shown_card(fixture, card, labels) for card in fixture.cards.values()],
        "form": form,
        "steps": steps,
    }
    return render_form(request, "leagues/office/fixture.html", context)


def _save(request: HttpRequest, actor: Actor, form: CardForm) -> HttpResponse | None:
    """A first card is saved at once. One that replaces anything is previewed."""
    if not form.is_valid():
        return None
    reason = form.cleaned_data["reason"]
    change = partial(
        rulings.enter_card, fixture=form.fixture, actor=actor, card=form.card, reason=reason
    )
    with refusal_on(form), directing_fixture(form.fixture, actor) as now:
        if now.cards or "confirmed" in request.POST:
            return previewed(request, now.league, actor, "Replace the card?", change)
        saved = change()
        score = form.card.score(now.league.rules)
        messages.success(request, f"Saved: {score_in_words(saved, score)}.")
        return redirect(_next_to_type(saved) if "and_next" in request.POST else request.path)
    return None


def _next_to_type(saved: LeagueFixture) -> str:
    """That night's other cards come first, and then any that are overdue."""
    league = saved.league
    book = read_book(league)
    waiting = [each for each in book.fixtures if each.status == Status.OPEN and each.has_both_teams]
    that_night = [each for each in waiting if each.date == saved.date]
    for fixture in that_night + attention(book, league.club.today()).overdue:
        return reverse("secretarys-fixture", args=[league.slug, fixture.id])
    return reverse("league-office", args=[league.slug])
