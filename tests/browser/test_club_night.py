"""A whole night, from the first-run link to the final standings, done only through the screens."""

from collections import Counter
from random import Random

from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.actions import enter_result, fill_in_result, standings_on, turn
from tests.browser.chromium import LAPTOP, PHONE
from tests.nights import PASSWORD, Night, game_now, names
from tournaments.clubs.founding import setup_key
from tournaments.events.models import Event

PLAYERS = names(11)


class PaperCards:
    """The night as the players' own cards would have it, added up without the product."""

    def __init__(self, night):
        random = Random(3)
        self.night = night
        self.scores = {
            fixture.pk: random.sample([121, random.randrange(63, 121)], 2)
            for fixture in night.stage.fixtures.all()
        }

    def result_for(self, name, fixture):
        scores = self.scores[fixture.pk]
        return {
            "won": scores[self.night.names_at(fixture).index(name)] == 121,
            "score": min(scores),
        }

    def standings(self):
        points, wins, spread = Counter(), Counter(), Counter()
        for fixture in self.night.stage.fixtures.all():
            for name, slot in zip(self.night.names_at(fixture), fixture.slots.all(), strict=True):
                won, score = self.result_for(name, fixture).values()
                if slot.counts:
                    wins[name] += won
                    points[name] += won * (3 if score < 91 else 2)
                    spread[name] += 121 - score if won else score - 121
        order = sorted(PLAYERS, key=lambda name: (-points[name], -wins[name], -spread[name]))
        written = {
            name: f"{spread[name]:+}".replace("-", "−") if spread[name] else "0" for name in order
        }
        return [(name, str(points[name]), str(wins[name]), written[name]) for name in order]


def test_a_nine_game_night_of_eleven(screens):
    laptop, follower = screens.open(LAPTOP), screens.open(LAPTOP)
    night = set_up_and_draw(laptop)
    first = night.fixture(1, 1)
    phones = connect_phones(screens, laptop, night.names_at(first))
    follower.goto(night.url("event"))
    cards = PaperCards(night)

    dispute_and_settle(laptop, phones, cards, first)
    correct_a_slip(laptop, cards, night.fixture(1, 2))
    play_without_wifi(phones, cards)
    for round_number in range(1, 11):
        enter_on_phones(phones, cards, round_number)
        enter_at_the_desk(laptop, cards, round_number)
    laptop.get_by_role("button", name="Finish and show the standings").click()

    # The follower's page has not been reloaded since before the first game.
    expect(follower.get_by_text("Final", exact=True)).to_be_visible()
    assert standings_on(follower) == cards.standings()
    assert {row.card.played for row in night.rows().values()} == {9}
    for phone in phones.values():
        expect(turn(phone)).to_contain_text("Final result")


def set_up_and_draw(laptop):
    laptop.goto(reverse("first-run", args=[setup_key()]))
    assert laptop.evaluate("isSecureContext") is False
    laptop.get_by_label("Your club's name").fill("Harbour Club")
    laptop.get_by_label("ACC: win 2").check()
    laptop.get_by_label("A name to sign in with").fill("director")
    laptop.get_by_label("Password").fill(PASSWORD)
    laptop.get_by_role("button", name="Set up my club").click()
    laptop.get_by_role("link", name="Club night").click()
    laptop.get_by_role("button", name="Next: who is here?").click()
    expect(laptop.get_by_text("0 here")).to_be_visible()
    expect(laptop.get_by_label("Find or add a name")).to_be_focused()
    laptop.keyboard.type("".join(f"{name}\n" for name in PLAYERS))
    expect(laptop.get_by_text("11 here")).to_be_visible()
    laptop.get_by_role("button", name="Draw the seats").click()
    expect(laptop.get_by_text("The seats are drawn.")).to_be_visible()
    event = Event.objects.get()
    return Night(event.id, event.club)


def connect_phones(screens, laptop, owners):
    laptop.get_by_role("main").get_by_role("link", name="Connect phones").click()
    link = laptop.locator(".address").inner_text()
    phones = {name: screens.open(PHONE) for name in owners}
    for name, phone in phones.items():
        phone.goto(link)
        assert link.split("/")[-2] not in phone.url
        phone.get_by_role("button", name=name, exact=True).click()
        phone.wait_for_url("**/play/")
        expect(turn(phone)).to_contain_text("Game 1 of 9")
    expect(laptop.get_by_text("A phone has got through.")).to_be_visible()
    laptop.get_by_role("link", name="Desk").click()
    return phones


def dispute_and_settle(laptop, phones, cards, fixture):
    """Both type at once, and one is wrong."""
    (right, right_phone), (wrong, wrong_phone) = phones.items()
    slip = cards.result_for(wrong, fixture) | {"score": 62}
    fill_in_result(wrong_phone, **slip)
    enter_result(right_phone, **cards.result_for(right, fixture))
    expect(wrong_phone.get_by_text(f"{right} entered:")).to_be_visible()
    turn(wrong_phone).get_by_role("button", name="Save").click()
    expect(right_phone.get_by_text("entered different scores")).to_be_visible()
    report = laptop.get_by_role("listitem").filter(has_text=f"{right} says")
    report.get_by_role("button", name="Use this score").click()
    for phone in phones.values():
        expect(phone.get_by_text("The director settled the dispute.")).to_be_visible()
        phone.get_by_role("button", name="OK").click()


def correct_a_slip(laptop, cards, fixture):
    row = laptop.locator(f"#table-{fixture.pk}")
    row.get_by_role("textbox").last.fill("62")
    laptop.keyboard.press("Enter")
    row.get_by_role("link", name="Change").click()
    for name, score in zip(cards.night.names_at(fixture), cards.scores[fixture.pk], strict=True):
        laptop.get_by_label(name, exact=True).fill(str(score))
    laptop.get_by_label("Reason").fill("Typed the wrong line")
    laptop.keyboard.press("Enter")
    laptop.get_by_role("link", name="History").click()
    expect(laptop.get_by_text("Reason: Typed the wrong line")).to_be_visible()
    laptop.get_by_role("link", name="Desk").click()


def play_without_wifi(phones, cards):
    name, phone = next(iter(phones.items()))
    fixtures = cards.night.fixtures_of(name)[1:3]
    expect(turn(phone)).to_contain_text("Game 2 of 9")
    phone.context.set_offline(True)
    for fixture in fixtures:
        enter_result(phone, **cards.result_for(name, fixture))
    expect(phone.get_by_text("Not saved yet.")).to_have_count(2)
    expect(turn(phone)).to_contain_text("Game 4 of 9")
    phone.context.set_offline(False)
    expect(phone.locator("#outbox")).to_be_empty()
    assert [game_now(fixture).reports.count() for fixture in fixtures] == [1, 1]


def enter_on_phones(phones, cards, round_number):
    for name, phone in phones.items():
        outstanding = cards.night.stage.fixtures.outstanding().filter(round=round_number)
        for fixture in outstanding.filter(slots__entry=cards.night.entry(name)):
            expect(turn(phone).locator(f"[action$='/{fixture.pk}/1/']")).to_be_attached()
            if phone.locator(".comes-first").count():
                phone.get_by_role("button", name="That is right").click()
            enter_result(phone, **cards.result_for(name, fixture))
            expect(phone.locator("#outbox")).to_be_empty()


def enter_at_the_desk(laptop, cards, round_number):
    """The rest of the round, from the keyboard alone."""
    outstanding = list(cards.night.stage.fixtures.outstanding().filter(round=round_number))
    laptop.reload()
    for fixture in outstanding:
        left, right = cards.scores[fixture.pk]
        laptop.keyboard.type(f"{left}\n\n" if left < right else f"\n{right}\n")
    expect(laptop.locator(f"#round-{round_number} > .open")).to_have_count(0)
