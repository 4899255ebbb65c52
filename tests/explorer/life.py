"""An event's life, explored at each state on the way."""

from games.models import Game
from tests.explorer.exploring import Explorer
from tests.explorer.faults import Kind
from tests.explorer.playing import play_until, report_by_phone
from tests.explorer.standings import check_standings
from tests.explorer.using import leading_to, use_any

MISHAPS_KEPT = 2
"""In each state."""
UNPREVIEWED_MISHAPS = ("game", "ruling", "totals", "whole-card")
NOT_MISHAPS = ("reopen", "event-settings")
"""Either would take the event away from the life that its scenario describes."""
PLAYOFF_GAMES = 4


def live_through(room, scenario):
    explorer = Explorer(room)
    for state in states(room, scenario):
        room.log.enter(state)
        keep_some_mishaps(room, explorer.explore())
    check_standings(room)


def states(room, scenario):
    """Brings the event to each in turn, for as long as there is a way on."""
    yield "set up"
    if not play_until(room, lambda event: event.first_stage.is_drawn):
        return
    yield "drawn"
    if not play_until(room, lambda event: games_in(event, 1) >= scenario.halfway):
        return
    report_by_phone(room)
    yield "half played"
    if room.event.stages.count() > 1:
        if not play_until(room, lambda event: games_in(event, 2) >= PLAYOFF_GAMES):
            return
        yield "in its playoffs"
    if not finish(room):
        return
    yield "finished"
    if reopen(room):
        yield "reopened"
        finish(room)


def games_in(event, stage_number):
    games = Game.objects.filter(match__fixture__stage__in=event.stages.filter(number=stage_number))
    return games.filter(status=Game.Status.CONFIRMED).count()


def finish(room):
    return play_until(room, lambda event: event.is_finished)


def reopen(room):
    """A correction may have reopened it already."""
    desk = room.director.open(room.url("desk"))
    use_any(room, room.director, leading_to("reopen", desk.buttons))
    if room.event.is_finished:
        room.log.fault(Kind.STUCK, "once finished", "It cannot be reopened.")
    return not room.event.is_finished


def keep_some_mishaps(room, successes):
    """So that the later states are messy ones. Each kind is as likely as any other."""
    mishaps = [success for success in room.shuffled(successes) if is_mishap(success)]
    one_of_each = {success.button.route: success for success in mishaps}
    for person, button, _ in room.shuffled(one_of_each.values())[:MISHAPS_KEPT]:
        # A total typed before the draw would make it an event on paper, with no draw at all.
        if not room.event.first_stage.is_drawn:
            return
        # The mishap before this one may have changed the page.
        offered = person.open(button.found_at).buttons
        use_any(room, person, [each for each in offered if each.purpose == button.purpose])


def is_mishap(success):
    route = success.button.route
    return route not in NOT_MISHAPS and (success.is_previewed or route in UNPREVIEWED_MISHAPS)
