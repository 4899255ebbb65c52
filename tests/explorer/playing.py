"""Moving an event along, with nothing but what its pages offer."""

from collections import deque

from tests.explorer.faults import Kind
from tests.explorer.using import leading_to, use, use_any

MOST_STEPS = 200
PAGES_ON_THE_WAY = ("desk", "draw", "ties")


def play_until(room, is_reached):
    """Whether it got there, or to the end."""
    for _ in range(MOST_STEPS):
        event = room.event
        if is_reached(event) or event.is_finished:
            return True
        if not (find_a_game(room) or take_a_step(room)):
            break
    desk = room.director.open(room.url("desk"))
    offered = sorted({button.label for button in desk.buttons})
    room.log.fault(Kind.STUCK, f"at {desk.route}", f"None of these gets any further: {offered}")
    return False


def find_a_game(room):
    """In open play, until each has had about three."""
    stage = room.event.current_stage
    has_had_enough = stage.fixtures.count() >= 1.5 * stage.entrants.count()
    if (
        stage.played_as.draws_opponents
        or has_had_enough
        or stage.fixtures.outstanding().count() > 1
    ):
        return False
    player = room.random.choice(room.players)
    before, page = stage.fixtures.count(), player.open(room.url("pick-opponent"))
    use_any(room, player, leading_to("pick-opponent", page.buttons))
    return stage.is_drawn and (stage.fixtures.count() > before or not stage.fixtures.outstanding())


def take_a_step(room):
    """The desk comes first, and then the pages that it leads to."""
    urls = deque([room.url("desk")])
    seen = set(urls)
    while urls:
        page = room.director.open(urls.popleft())
        if use_any(room, room.director, list(filter(moves_things_on, page.buttons))):
            return True
        for link in page.links:
            if link.route in PAGES_ON_THE_WAY and link.url not in seen:
                seen.add(link.url)
                urls.append(link.url)
    return False


def moves_things_on(button):
    match button.route:
        case "enter-score" | "finish":
            return True
        case "game":
            return button.value.startswith("accept:")
        case "check-in":
            return button.value == "draw" and button.label.startswith(("Draw", "Open play"))
        case "draw":
            return button.name != "redo"
        case "ties":
            return button.name == "draw-lots"
    return False


def report_by_phone(room):
    """One table's players each give their own score, and at another only one of them does."""
    phones = {player: scores_asked_of(player, room) for player in room.shuffled(room.players)}
    tables = list(dict.fromkeys(button.url for buttons in phones.values() for button in buttons))
    for url, most in zip(tables, (3, 1), strict=False):
        at_it = [(who, each) for who, forms in phones.items() for each in forms if each.url == url]
        for player, button in at_it[:most]:
            use(room, player, button)


def scores_asked_of(player, room):
    buttons = leading_to("report", player.open(room.url("play")).buttons)
    return [button for button in buttons if button.label == "Save"][:1]
