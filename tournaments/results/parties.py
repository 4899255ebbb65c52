"""Which match a result is for, and what the sender is to it."""

from django.db.models import QuerySet

from games.prepared import prepared
from games.refusals import Conflict, Forbidden
from games.reports import has_stood_a_while, is_out_of_players_hands
from tournaments.clubs.actors import Actor
from tournaments.events.models import Event, Fixture


def find_fixture(event: Event, match_id: int) -> Fixture:
    """The fixture as it is now. A page may still be showing one from before a new draw."""
    fixture = next(iter(_with_its_match(match_id)), None)
    if fixture is None or fixture.stage.event_id != event.id:
        raise Conflict("That game is no longer on: the seats have been drawn again.", code="stale")
    fixture.stage.event = event
    return fixture


@prepared
def _with_its_match(match_id: int) -> QuerySet[Fixture]:
    return Fixture.objects.select_related("match", "stage").filter(pk=match_id).order_by()


def playable_fixture(event: Event, match_id: int, actor: Actor) -> Fixture:
    """One that the actor has a part in, and whose sides are all known."""
    fixture = find_fixture(event, match_id)
    if not actor.keeps_score(event.club_id):
        side_played_by(actor, fixture)
    if fixture.stage.played_as.knocks_out and not all(fixture.players_by_side):
        raise Conflict("That match does not have both of its sides.", code="not_ready")
    return fixture


def check_may_set_results(event: Event, actor: Actor, *, void_later: bool = False) -> None:
    """A scorer enters and corrects results, but undoes no others and alters no final standings."""
    actor.must_keep_score(event.club_id)
    if not may_set_results(event, actor):
        raise Forbidden("This event is finished, so only the director can change a result.")
    if void_later and not actor.directs(event.club_id):
        raise Forbidden("That would void games that were played later. Ask the director.")


def is_ruled_on(fixture: Fixture, number: int | None = None) -> bool:
    """Whether changing this game, or the whole match, would overturn the director's word."""
    match = fixture.match
    if match.is_unplayed:
        return True
    changed = [game for game in match.confirmed_games if number in (None, game.number)]
    return bool(changed) and (fixture.is_ruled_on or fixture.lines.filter(is_ruled=True).exists())


def check_may_overturn(fixture: Fixture, actor: Actor, number: int | None = None) -> None:
    if not actor.directs(fixture.stage.event.club_id) and is_ruled_on(fixture, number):
        raise Forbidden(
            "The director has ruled on this, so only the director can change it.", code="ruled_on"
        )


def side_of(actor: Actor, fixture: Fixture) -> int | None:
    if actor.player_id is None:
        return None
    sides = enumerate(fixture.players_by_side)
    return next((side for side, players in sides if actor.player_id in players), None)


def side_played_by(actor: Actor, fixture: Fixture) -> int:
    side = side_of(actor, fixture)
    if side is None:
        raise Forbidden("Only the players in a game, or the director, can enter its score.")
    return side


def is_closed(event: Event, fixture: Fixture) -> bool:
    """Whether so much now rests on a match that only the director may change it."""
    stage = fixture.stage
    if event.is_finished or event.current_stage.number > stage.number:
        return True
    return stage.played_as.has_play_resting_on(fixture)


def has_stood(fixture: Fixture, number: int) -> bool:
    """Whether the room has moved on from a score, so that one side alone cannot change it."""
    game = fixture.match.game(number)
    if not game.is_confirmed:
        return False
    later = fixture.stage.played_as.matches_after(fixture)
    return has_stood_a_while(game) or later.begun().exists()


def may_take_back(fixture: Fixture, number: int) -> bool:
    """Whether a player's score is still only a slip, that nothing has come to rest on."""
    if is_out_of_players_hands(fixture.match.game(number)) or has_stood(fixture, number):
        return False
    return not is_closed(fixture.stage.event, fixture)


def may_set_results(event: Event, actor: Actor) -> bool:
    """For someone who keeps score."""
    return actor.directs(event.club_id) or not event.is_finished


def may_change(fixture: Fixture, number: int, actor: Actor) -> bool:
    """For someone who keeps score."""
    event = fixture.stage.event
    return actor.directs(event.club_id) or not (event.is_finished or is_ruled_on(fixture, number))


def may_undo_later_games(fixture: Fixture, number: int) -> bool:
    match = fixture.match
    is_correction = match.is_done or number < match.next_number
    return is_correction and (fixture.stage.played_as.knocks_out or not match.length.is_one_game)
