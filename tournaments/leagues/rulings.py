"""The secretary's word on a result. It replaces whatever the captains have sent."""

from games.models import new_version
from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.leagues.changes import directing_fixture, record
from tournaments.leagues.cups import advance_cups
from tournaments.leagues.models import LeagueFixture
from tournaments.leagues.storing_cards import check_can_have_a_card, checked, discard, store
from tournaments.leagues.wording import card_in_words, cards_in_words, fixture_in_words
from tournaments.ranking.team_cards import TeamCard


def enter_card(
    *, fixture: LeagueFixture, actor: Actor, card: TeamCard, reason: str = ""
) -> LeagueFixture:
    with directing_fixture(fixture, actor) as fixture:
        check_can_have_a_card(fixture)
        _rule(fixture, actor, checked(fixture, actor, card), reason)
    return fixture


def accept_card(*, fixture: LeagueFixture, actor: Actor, card_id: int, reason: str = "") -> None:
    """Settle on one of the cards that the fixture has."""
    with directing_fixture(fixture, actor) as fixture:
        check_can_have_a_card(fixture)
        chosen = [card.whole for card in fixture.cards.values() if card.id == card_id]
        if not (chosen and chosen[0].has_a_score):
            raise Conflict("That card has since been changed. Look again.", code="changed")
        _rule(fixture, actor, chosen[0], reason)


def give_walkover(
    *, fixture: LeagueFixture, actor: Actor, team_id: int, reason: str = ""
) -> LeagueFixture:
    with directing_fixture(fixture, actor) as fixture:
        check_can_have_a_card(fixture)
        if team_id not in (fixture.home_id, fixture.away_id):
            raise Invalid("A walkover goes to one of the fixture's two teams.", field="to")
        _rule(fixture, actor, TeamCard(walkover=fixture.side_of(team_id)), reason)
    return fixture


def clear_result(*, fixture: LeagueFixture, actor: Actor, reason: str = "") -> LeagueFixture:
    with directing_fixture(fixture, actor) as fixture:
        if fixture.cards:
            _rule(fixture, actor, None, reason)
    return fixture


def set_void(
    *, fixture: LeagueFixture, actor: Actor, is_void: bool, reason: str = ""
) -> LeagueFixture:
    """It counts for neither team. Its cards are kept, and count again if it is restored."""
    with directing_fixture(fixture, actor) as fixture:
        if fixture.cup_id:
            raise Conflict("A cup tie needs a winner. Give a walkover instead.")
        if fixture.declared_void != is_void:
            fixture.declared_void = is_void
            fixture.save(update_fields=["declared_void"])
            deed = "declared it void" if is_void else "restored it"
            note = Note([f"{fixture_in_words(fixture)}: the secretary {deed}"], why=reason)
            record(fixture.league, actor, note, tell=fixture.teams)
    return fixture


def _rule(fixture: LeagueFixture, actor: Actor, card: TeamCard | None, reason: str) -> None:
    settled = fixture.settled
    if settled and not fixture.claims and settled.whole == card:
        return
    before = cards_in_words(fixture)
    discard(fixture, list(fixture.cards))
    after = card_in_words(fixture, store(fixture, card, by_secretary=True) if card else None)
    fixture.version = new_version()
    fixture.save(update_fields=["version"])
    deed = "settled the result" if card else "cleared the result"
    note = Note([f"{fixture_in_words(fixture)}: the secretary {deed}"], before, after, reason)
    record(fixture.league, actor, note, tell=fixture.teams)
    if fixture.cup_id:
        advance_cups(fixture.league, actor)
