"""A captain's link: this week's match, its card, and their news."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import LINE_LENGTH
from tournaments.clubs.names import player_labels
from tournaments.leagues import captains, captains_cards, drafts
from tournaments.leagues.attention import at_hand
from tournaments.leagues.book import read_book
from tournaments.leagues.captains import captain_of
from tournaments.leagues.drafts import Answers
from tournaments.leagues.models import LeagueFixture, Team
from tournaments.leagues.storing_cards import check_can_have_a_card
from tournaments.web.access import remember
from tournaments.web.errors import refusal_as_message, refusal_on, wants_json
from tournaments.web.forms import posted, posted_id, render_form
from tournaments.web.leagues.access import captain_page, captains_league
from tournaments.web.leagues.card_form import CardForm, answers_for
from tournaments.web.leagues.shown_cards import ShownCard, shown_card
from tournaments.web.leagues.tags import links_of
from tournaments.web.live import live


@dataclass(frozen=True)
class OwnMatch:
    """A fixture, as one of its captains sees it."""

    fixture: LeagueFixture
    team: Team
    settled: ShownCard | None
    own: ShownCard | None
    theirs: ShownCard | None
    draft: Answers | None

    @classmethod
    def of(cls, fixture: LeagueFixture, teams: list[Team], labels: Mapping[int, str]) -> "OwnMatch":
        team = captains.own_team(fixture, captain_of(teams))
        theirs = next((card for card in fixture.claims if card.team_id != team.id), None)
        cards = (fixture.settled, fixture.cards.get(team.id), theirs)
        settled, own, other = (shown_card(fixture, card, labels) for card in cards)
        return cls(fixture, team, settled, own, other, drafts.draft_of(fixture, team))

    @property
    def opponent(self) -> Team | None:
        return self.fixture.opponent_of(self.team)

    @property
    def days_to_go(self) -> int | None:
        day = self.fixture.date
        return (day - self.fixture.league.club.today()).days if day else None

    @property
    def both_ask_the_same(self) -> bool:
        """So that only the secretary can take it further."""
        return bool(self.own and self.theirs and self.own.stored.whole == self.theirs.stored.whole)

    @property
    def start_from(self) -> Answers:
        scored = [card for card in (self.own, self.settled, self.theirs) if card and card.score]
        return self.draft or (answers_for(self.fixture, scored[0].stored.whole) if scored else {})


@require_safe
@captain_page
@live(captains_league)
def home(request: HttpRequest, teams: list[Team]) -> HttpResponse:
    """Last season's matches are here too, for as long as any is unsettled."""
    club = teams[0].league.club
    seasons = [(team, read_book(team.league)) for team in teams[:2]]
    team, book = seasons[-1]
    if book.is_played_out or teams[0].league.starts_on <= club.today():
        team, book = next((each for each in seasons if each[1].league_fixtures), seasons[0])
    own = [
        fixture for each, its_book in reversed(seasons) for fixture in its_book.fixtures_of(each)
    ]
    labels = player_labels(club.id)
    context = {
        "news": captains.news_for(captain_of(teams), club.id)[::-1],
        "matches": [OwnMatch.of(each, teams, labels) for each in at_hand(own, club.today())],
        "fixtures": book.fixtures_of(team),
        "tally": next(row.tally for row in book.table(team.division) if row.team == team),
    }
    response = render(request, "leagues/captain/home.html", _frame(team) | context)
    # So that the league's public pages can offer a way back here.
    remember(request, response, settings.CAPTAIN_COOKIE_NAME, team.key, path="/leagues/")
    return response


@captain_page
@live(captains_league)
def card(request: HttpRequest, teams: list[Team], fixture_id: int) -> HttpResponse:
    fixture = _own_fixture(teams, fixture_id)
    labels = player_labels(fixture.league.club_id)
    match = OwnMatch.of(fixture, teams, labels)
    context = _frame(match.team) | {"match": match, "mark": drafts.mark_of(fixture, match.team)}
    if request.method == "POST":
        check_can_have_a_card(fixture)
    if fixture.has_both_teams and not fixture.is_void:
        context["form"] = form = _form_for(request, match, labels)
        if form.is_bound and (response := _keep_or_send(request, teams, form)):
            return response
    return render_form(request, "leagues/captain/card.html", context)


@require_POST
@captain_page
def answer(request: HttpRequest, teams: list[Team], fixture_id: int) -> HttpResponse:
    about: dict[str, Any] = {"fixture": _own_fixture(teams, fixture_id), "actor": captain_of(teams)}
    with refusal_as_message(request):
        if "confirm" in request.POST:
            captains_cards.confirm_card(card_id=posted_id(request, "confirm"), **about)
        elif "dispute" in request.POST:
            captains_cards.dispute_card(reason=request.POST.get("wrong", "")[:LINE_LENGTH], **about)
        elif "take_back" in request.POST:
            _take_back(**about)
        elif "start_again" in request.POST:
            drafts.start_again(**about)
            return redirect("captains-card", teams[0].key, fixture_id)
        else:
            raise Invalid("Nothing was chosen, so nothing was done.")
        messages.success(request, _what_now(_own_fixture(teams, fixture_id), teams))
    return redirect("captain", teams[0].key)


@require_POST
@captain_page
def seen(request: HttpRequest, teams: list[Team]) -> HttpResponse:
    sent = request.POST.getlist("change")
    shown = [int(each) for each in sent if each.isdecimal() and len(each) < 18]
    captains.mark_seen(actor=captain_of(teams), change_ids=shown)
    return redirect("captain", teams[0].key)


def _form_for(request: HttpRequest, match: OwnMatch, labels: Mapping[int, str]) -> CardForm:
    """A card is not sent until whoever sends it has seen what a team-mate's phone has added."""
    form = CardForm(posted(request), match.fixture, labels, match.start_from)
    if not form.is_bound or "keep" in request.POST:
        return form
    together = drafts.laid_over(match.draft, form.answers, form.touched)
    names = [name for name in form.fields if together.get(name) != form.answers.get(name)]
    if not names:
        return form
    data = request.POST.copy()
    for name in names:
        data.setlist(name, together.get(name, []))
    form = CardForm(data, match.fixture, labels, match.start_from)
    form.errors.clear()
    form.add_error(
        None, "Another of your team's phones has changed this card. Check it, and send it."
    )
    return form


def _take_back(fixture: LeagueFixture, actor: Actor) -> None:
    """It goes back to being a draft, so that nothing need be tapped again."""
    team = captains.own_team(fixture, actor)
    own = fixture.cards.get(team.id)
    answers = answers_for(fixture, own.whole) if own else {}
    fixture = captains_cards.take_back_card(fixture=fixture, actor=actor)
    if answers and not fixture.cards:
        mark = drafts.mark_of(fixture, team)
        drafts.keep_draft(fixture=fixture, actor=actor, answers=answers, mark=mark)


def _keep_or_send(request: HttpRequest, teams: list[Team], form: CardForm) -> HttpResponse | None:
    """None if the form is to be shown again."""
    actor, mark, fixture = captain_of(teams), request.POST.get("mark", ""), form.fixture
    form.is_valid()
    if "keep" in request.POST:
        if drafts.keep_draft(
            fixture=fixture, actor=actor, answers=form.answers, mark=mark, touched=form.touched
        ):
            return _saved(
                request, teams, "" if wants_json(request) else "Kept. It is not sent yet."
            )
        form.errors.clear()
        form.add_error(
            None, "This match's card has changed. Look at it, and then keep yours again."
        )
    elif form.is_valid():
        with refusal_on(form):
            reason = form.cleaned_data["reason"]
            sent = captains_cards.send_card(
                fixture=fixture, actor=actor, card=form.card, reason=reason, mark=mark
            )
            return _saved(request, teams, _what_now(sent, teams))
    if wants_json(request):
        raise Conflict(str(next(iter(form.errors.values()))[0]), code="card_refused")
    return None


def _saved(request: HttpRequest, teams: list[Team], message: str) -> HttpResponse:
    if message:
        messages.success(request, message)
    return (
        JsonResponse({"saved": True}) if wants_json(request) else redirect("captain", teams[0].key)
    )


def _what_now(fixture: LeagueFixture, teams: list[Team]) -> str:
    opponent = fixture.opponent_of(captains.own_team(fixture, captain_of(teams)))
    other = opponent.name if opponent else "The other team"
    words = {
        "open": "Taken back. The match has no card now.",
        "reported": f"Sent. {other} will be asked to confirm it.",
        "disputed": f"Sent. {other} and the secretary can see that you differ.",
        "confirmed": "Saved. The card is settled.",
    }
    if fixture.status == "reported" and opponent and opponent.id in fixture.cards:
        return f"Taken back. The card from {other} counts."
    return f"{fixture.title}: {words.get(fixture.status, 'Saved.')}"


def _own_fixture(teams: list[Team], fixture_id: int) -> LeagueFixture:
    fixtures = LeagueFixture.objects.select_related("league__club", "home", "away")
    fixture = get_object_or_404(fixtures, pk=fixture_id)
    captains.own_team(fixture, captain_of(teams))
    return fixture


def _frame(team: Team) -> dict[str, Any]:
    league = team.league
    own_pages = reverse("captain", args=[team.key]) + "{}/"
    links = links_of(league)._replace(fixture=own_pages)
    return {"team": team, "league": league, "club": league.club, "links": links}
