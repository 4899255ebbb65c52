"""Checking a card, signing its new players, and putting it in place of another."""

from collections.abc import Sequence
from dataclasses import replace

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.names import player_labels, tidy
from tournaments.leagues.models import Appearance, BigHand, LeagueFixture, StoredCard, Team
from tournaments.leagues.squads import sign
from tournaments.ranking.league_rules import SIDES
from tournaments.ranking.team_cards import Lineup, TeamCard, Who, faults_in


def check_can_have_a_card(fixture: LeagueFixture) -> None:
    if not fixture.has_both_teams:
        raise Conflict("This tie is waiting for the round before it.", code="not_ready")
    if fixture.is_void:
        raise Conflict(
            "This fixture is void, so it takes no card. The secretary can restore it.", code="void"
        )


def checked(fixture: LeagueFixture, actor: Actor, card: TeamCard) -> TeamCard:
    """With everyone on it signed, and named by id."""
    home, away = (
        _signed(lineup, team, actor)
        for lineup, team in zip(card.lineups, fixture.teams, strict=True)
    )
    card = replace(card, lineups=(home, away))
    check_is_possible(fixture, actor, card)
    return card.tidied()


def check_is_possible(fixture: LeagueFixture, actor: Actor, card: TeamCard) -> None:
    league = fixture.league

    def name_of(who: Who) -> str:
        return player_labels(league.club_id, in_full=actor.directs(league.club_id))[int(who)]

    for fault in faults_in(card, league.rules, is_a_cup_tie=bool(fixture.cup_id), name_of=name_of):
        raise Invalid(fault, code="impossible_card")


def store(
    fixture: LeagueFixture,
    card: TeamCard,
    *,
    team: Team | None = None,
    by_secretary: bool = False,
    is_imported: bool = False,
    note: str = "",
) -> StoredCard:
    """As that team's word or, with none, as what is settled."""
    whose = team.id if team else None
    discard(fixture, [whose])
    lineups = list(zip(SIDES, card.lineups, strict=True))
    stored = fixture.cards[whose] = fixture.stored_cards.create(
        team=team,
        by_secretary=by_secretary,
        is_imported=is_imported,
        tables=[list(table) for table in card.tables],
        legs=card.legs and list(card.legs),
        missing=[[side, table] for side, lineup in lineups for table in sorted(lineup.missing)],
        decider=card.decider,
        walkover=card.walkover,
        note=tidy(note),
    )
    Appearance.objects.bulk_create(
        Appearance(card=stored, side=side, table=table, player_id=int(who))
        for side, lineup in lineups
        for table, who in sorted(lineup.seats)
    )
    BigHand.objects.bulk_create(
        BigHand(card=stored, side=side, player_id=int(who), points=points)
        for side, lineup in lineups
        for who, points in lineup.hands
    )
    stored.whole = card
    return stored


def turn_cards_round(fixture: LeagueFixture) -> None:
    for card in list(fixture.cards.values()):
        turned = card.whole.turned_round()
        store(fixture, turned, team=card.team, by_secretary=card.by_secretary, note=card.note)


def discard(fixture: LeagueFixture, whose: Sequence[int | None]) -> None:
    for each in whose:
        if card := fixture.cards.pop(each, None):
            StoredCard.objects.filter(pk=card.pk).delete()


def _signed(lineup: Lineup, team: Team, actor: Actor) -> Lineup:
    known: set[Who] = set(team.squad.values_list("player", flat=True))
    newcomers = sorted(lineup.players - known, key=str)
    ids: dict[Who, Who] = {who: sign(team, actor, who) for who in newcomers}
    return Lineup(
        seats=frozenset((table, ids.get(who, who)) for table, who in lineup.seats),
        missing=lineup.missing,
        hands=tuple(sorted((ids.get(who, who), points) for who, points in lineup.hands)),
    )
