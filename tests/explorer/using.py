"""Using a control in earnest: fill it in, answer what is asked, and confirm."""

from tests.explorer.filling import fillings, untouched
from tournaments.clubs.models import Player


def fillings_in(room, button):
    left = Player.objects.filter(entries__withdrawn_at__isnull=False).order_by("name")
    return fillings(button, room.random, leavers=left.values_list("name", flat=True))


def use(room, person, button):
    """Whether some filling went through. A refusal changes nothing, so it is left off the trail."""
    steps = len(room.log.trail)
    for filling in fillings_in(room, button):
        page = answered(room, person, person.press(button, filling))
        if page.is_preview and page.button_named("confirmed"):
            page = confirm(person, page)
        if page.went_through and not page.is_preview:
            return True
        del room.log.trail[steps:]
        if page.is_broken:
            break
    return False


def use_any(room, person, buttons):
    return any(use(room, person, button) for button in room.shuffled(buttons))


def answered(room, person, page):
    """A preview may be refused as it stands, and yet lead on if its question is answered."""
    again = page.is_preview and page.button_named("again")
    if not again or page.button_named("confirmed"):
        return page
    for filling in fillings_in(room, again):
        page = person.press(again, filling)
        if page.is_broken or page.button_named("confirmed"):
            break
    return page


def confirm(person, preview):
    button = preview.button_named("confirmed")
    return person.press(button, untouched(button))


def leading_to(route, controls):
    return [control for control in controls if control.route == route]
