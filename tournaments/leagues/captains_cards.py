"""One captain sends a card, and the other confirms or disputes it.

A card counts as soon as it is sent, and two that differ count for nobody. Once a card is settled it
goes on counting, whatever one captain says, until the other agrees or the secretary rules.
"""

from dataclasses import replace

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.names import tidy
from tournaments.leagues.captains import own_team
from tournaments.leagues.changes import locked_fixture, record
from tournaments.leagues.cups import advance_cups
from tournaments.leagues.drafts import mark_of
from tournaments.leagues.models import LeagueFixture, StoredCard, Team
from tournaments.leagues.storing_cards import (
    check_can_have_a_card,
    check_is_possible,
    checked,
    discard,
    store,
)
from tournaments.leagues.wording import card_in_words, fixture_in_words
from tournaments.ranking.team_cards import TeamCard, combined


def send_card(
    *,
    fixture: LeagueFixture,
    actor: Actor,
    card: TeamCard,
    reason: str = "",
    mark: str | None = None,
) -> LeagueFixture:
    """``mark`` is from when the card was begun. With it, nothing unseen is contradicted."""
    with locked_fixture(fixture) as fixture:
        team = own_team(fixture, actor)
        check_can_have_a_card(fixture)
        card = checked(fixture, actor, card)
        own, settled = fixture.cards.get(team.id), fixture.settled
        if mark is not None and mark != mark_of(fixture, team):
            _check_only_adds(own or settled, card)
        fixture.drafts.filter(team=team).delete()
        _weigh(fixture, actor, team, card, reason)
    return fixture


def confirm_card(*, fixture: LeagueFixture, actor: Actor, card_id: int) -> LeagueFixture:
    """Accept the other captain's card, as it was shown."""
    with locked_fixture(fixture) as fixture:
        team = own_team(fixture, actor)
        check_can_have_a_card(fixture)
        theirs = _other_captains(fixture, team)
        if fixture.settled and not (fixture.claims or fixture.settled.by_secretary):
            return fixture
        if theirs is None or theirs.id != card_id or not theirs.whole.has_a_score:
            raise _changed()
        _agree(fixture, actor, team, _keeping_own_names(fixture, team, theirs.whole))
    return fixture


def dispute_card(*, fixture: LeagueFixture, actor: Actor, reason: str) -> LeagueFixture:
    """In words alone, as when the match was never played."""
    with locked_fixture(fixture) as fixture:
        team = own_team(fixture, actor)
        check_can_have_a_card(fixture)
        if not tidy(reason):
            raise Invalid("Say what is wrong, for the secretary.", field="reason")
        if not fixture.cards.keys() - {team.id}:
            raise Conflict("There is no card to dispute: it has been taken back.")
        own = fixture.cards.get(team.id)
        _claim(fixture, actor, team, own.whole if own else TeamCard(), reason)
    return fixture


def take_back_card(*, fixture: LeagueFixture, actor: Actor) -> LeagueFixture:
    """A captain's own word, which nobody has agreed to."""
    with locked_fixture(fixture) as fixture:
        team = own_team(fixture, actor)
        own = fixture.cards.get(team.id)
        if own is None and fixture.settled:
            raise Conflict(
                "That card is settled. To change it, send the right one, or dispute it.",
                code="settled",
            )
        if own:
            before = card_in_words(fixture, own)
            objections = [each.team_id for each in fixture.claims if not each.whole.has_a_score]
            discard(fixture, [team.id] if fixture.settled else [team.id, *objections])
            _record(fixture, actor, Note([f"{team.name} took back what it sent"], before))
    return fixture


def needs_the_secretary(fixture: LeagueFixture, card: TeamCard) -> bool:
    """Two captains cannot undo a ruling, or a cup's next round."""
    settled, rules = fixture.settled, fixture.league.rules
    if settled is None or settled.without_names.has_the_score_of(card):
        return False
    has_another_winner = settled.without_names.score(rules).winner != card.score(rules).winner
    return settled.by_secretary or (bool(fixture.cup_id) and has_another_winner)


def _weigh(fixture: LeagueFixture, actor: Actor, team: Team, card: TeamCard, note: str) -> None:
    side, theirs, settled = (
        fixture.side_of(team.id),
        _other_captains(fixture, team),
        fixture.settled,
    )
    if theirs and (agreed := combined(theirs.whole, card, side)):
        _agree(fixture, actor, team, agreed)
    elif settled and (filled_in := combined(settled.whole, card, side, is_an_edit=True)):
        _fill_in(fixture, actor, team, settled, filled_in)
    else:
        own = fixture.cards.get(team.id)
        with_earlier_names = combined(own.whole, card, side) if own and not card.tables else None
        _claim(fixture, actor, team, with_earlier_names or card, note)


def _keeping_own_names(fixture: LeagueFixture, team: Team, card: TeamCard) -> TeamCard:
    """Giving way over the score does not take this team's players off the card."""
    side, own = fixture.side_of(team.id), fixture.cards.get(team.id) or fixture.settled
    if own is None or card.lineups[side] or not card.tables:
        return card
    return card.with_lineup(side, replace(own.whole.lineups[side], missing=frozenset()))


def _agree(fixture: LeagueFixture, actor: Actor, team: Team, card: TeamCard) -> None:
    check_is_possible(fixture, actor, card)
    if needs_the_secretary(fixture, card):
        _claim(fixture, actor, team, card, note="")
        return
    replaced = fixture.settled or _other_captains(fixture, team)
    is_news = replaced is not None and replaced.whole != card
    before = card_in_words(fixture, replaced) if is_news else []
    discard(fixture, list(fixture.cards))
    stored = store(fixture, card, by_secretary=bool(replaced and replaced.by_secretary))
    note = Note([f"{team.name} confirmed the card"], before, card_in_words(fixture, stored))
    _record(fixture, actor, note, is_news=is_news)
    if fixture.cup_id:
        advance_cups(fixture.league, actor)


def _fill_in(
    fixture: LeagueFixture, actor: Actor, team: Team, settled: StoredCard, card: TeamCard
) -> None:
    """The score is the settled one, so whatever else this captain had said is dropped."""
    if card == settled.whole and team.id not in fixture.cards:
        return
    check_is_possible(fixture, actor, card)
    before = card_in_words(fixture, settled)
    discard(fixture, [team.id])
    stored = store(fixture, card, by_secretary=settled.by_secretary)
    note = Note([f"{team.name} filled in the card"], before, card_in_words(fixture, stored))
    _record(fixture, actor, note)


def _claim(fixture: LeagueFixture, actor: Actor, team: Team, card: TeamCard, note: str) -> None:
    own = fixture.cards.get(team.id)
    if own and (own.whole, own.note) == (card, tidy(note)):
        return
    before, differs = card_in_words(fixture, own), bool(fixture.cards.keys() - {team.id})
    after = card_in_words(fixture, store(fixture, card, team=team, note=note))
    verb = "disputed the" if differs else "changed its" if own else "sent the"
    deed = f"{team.name} {verb} card"
    # A card that waits for an answer is at the top of the other captain's page in any case.
    _record(fixture, actor, Note([deed], before, after, why=note), is_news=differs or bool(own))


def _record(fixture: LeagueFixture, actor: Actor, note: Note, *, is_news: bool = True) -> None:
    what = [f"{fixture_in_words(fixture)}: ", *note.what]
    told = fixture.teams if is_news else []
    record(fixture.league, actor, Note(what, note.before, note.after, note.why), told)


def _other_captains(fixture: LeagueFixture, team: Team) -> StoredCard | None:
    return next((card for card in fixture.claims if card.team_id != team.id), None)


def _check_only_adds(standing: StoredCard | None, card: TeamCard) -> None:
    if standing is None or not standing.whole.has_the_score_of(card):
        raise _changed()
    lineups = zip(standing.whole.lineups, card.lineups, strict=True)
    if not all(now.includes(before) or not now for before, now in lineups):
        raise _changed()


def _changed() -> Conflict:
    return Conflict(
        "This match's card has changed since you opened it, so nothing was sent. "
        "Look at it as it is now, and try again if you still need to.",
        code="changed",
    )
