"""Setting an event up through its pages, and getting the players' phones in."""

from django.urls import reverse

from tests.explorer.controls import resolved
from tests.explorer.filling import untouched
from tests.explorer.people import SHY_NAME, Person, Room
from tests.explorer.using import leading_to
from tests.nights import NAMES, add_scorer

STAYING_AT_HOME = 3


def open_room(club, scenario, random):
    add_scorer(club)
    roster = [club.players.create(name=SHY_NAME, by_initials=True)]
    others = NAMES[: scenario.players + STAYING_AT_HOME - 1]
    roster += [club.players.create(name=name) for name in others]
    here = roster[: scenario.players]

    room = Room(club, random)
    check_in = submit(room, reverse("new-event", args=[club.id]), scenario.settings)
    room.slug = resolved(check_in.url).kwargs["slug"]
    room.visitors = sign_up(room, scenario.signed_up)
    names = {"name": "\n".join(player.name for player in here)}
    is_in_pairs = scenario.settings.get("variant") == "partnership"
    submit(room, check_in.url, names, route="check-in" if is_in_pairs else "door-tap")
    # The last of them scans the code but taps no name, so that the list of names is explored too.
    room.players = [join(room, player) for player in here[:-1]] + [scan(room, here[-1])]
    return room


def sign_up(room, names):
    """Gives each person with their own link."""
    if names:
        submit(room, room.url("sign-ups"), {"cap": 2})
        submit(room, room.url("fees"), {"entry_fee": 5})
    visitors = []
    for name in names:
        person = Person("visitor", name, room.log)
        (button,) = leading_to("sign-up", person.open(room.url("sign-up")).buttons)
        visitors.append((person, person.press(button, untouched(button) | {"name": [name]}).url))
    return visitors


def submit(room, url, answers, route=None):
    """With the form's first button, as Enter would."""
    page = room.director.open(url)
    button, *_ = leading_to(route or page.route, page.buttons)
    listed = {name: each if isinstance(each, list) else [each] for name, each in answers.items()}
    page = room.director.press(button, untouched(button) | listed)
    assert page.went_through, page.refusal or room.log.report()
    return page


def scan(room, player):
    person = Person("player", player.name, room.log)
    person.open(reverse("room-link", args=[room.event.room_key]))
    return person


def join(room, player):
    person = scan(room, player)
    names = person.open(room.url("join")).buttons
    own = next(button for button in names if button.value == str(player.id))
    assert person.press(own, untouched(own)).route == "play"
    return person
