"""What a second person may do while the first is reading a preview."""

from tests.explorer.using import leading_to, use, use_any


def enter_results(room):
    desk = room.scorer.open(room.url("desk"))
    saved = [use(room, room.scorer, button) for button in leading_to("enter-score", desk.buttons)]
    return any(saved)


def correct_a_result(room):
    desk = room.deputy.open(room.url("desk"))
    links = [link for link in leading_to("game", desk.links) if link.label.startswith("Change")]
    if not links:
        return False
    game = room.deputy.open(room.random.choice(links).url)
    saves = [button for button in leading_to("game", game.buttons) if not button.name]
    return use_any(room, room.deputy, saves)


def withdraw_someone(room):
    players = room.deputy.open(room.url("check-in"))
    return use_any(room, room.deputy, leading_to("withdraw", players.buttons))


def interrupt(room):
    """Whether there was anything for them to do."""
    choices = room.shuffled([enter_results, correct_a_result, withdraw_someone])
    return any(interruption(room) for interruption in choices)
