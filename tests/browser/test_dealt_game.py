from random import Random

from django.urls import reverse
from playwright.sync_api import expect

from games.dealt import turns
from games.models import Game
from tests.browser.chromium import PHONE
from tests.dealt import DealtGame


def take_a_turn(phone):
    """Gives False once the game is over."""
    seq = phone.locator("#sequence").get_attribute("data-seq")
    controls = phone.locator("#controls")
    # By keyboard, which a shield against double taps does not hold up.
    for card in controls.get_by_role("checkbox").all()[:2]:
        card.press("Space")
    button = controls.locator("form.move button:not(.too-high)")
    if not button.count():
        return False
    button.first.press("Enter")
    phone.locator(f"#controls:not(.sending) ~ #sequence:not([data-seq='{seq}'])").wait_for(
        state="attached"
    )
    return True


def test_a_visitor_plays_the_computer_from_one_tap_to_the_review(phone, monkeypatch):
    monkeypatch.setattr(turns, "SECURE_RANDOM", Random(29))
    phone.goto("/")
    phone.get_by_role("button", name="Play the computer").click()
    phone.wait_for_url("**/friendly/*/1/")
    take_a_turn(phone)
    hand = phone.locator("#controls .cards").inner_text()

    phone.reload()
    assert phone.locator("#controls .cards").inner_text() == hand
    while take_a_turn(phone):
        pass

    game = Game.objects.get()
    expect(phone.locator(".ending")).to_contain_text(f"wins 121–{min(game.scores)}")
    phone.get_by_role("link", name="Review my game").click()
    deals = game.moves.filter(kind="discard", seat=0).count()
    expect(phone.get_by_role("heading", name="Deal")).to_have_count(deals)


def seated(screens, dealt, seat):
    phone = screens.open(PHONE)
    phone.goto(reverse("friendly-invitation", args=[dealt.keys[seat]]))
    return phone


def test_each_player_keeps_the_counted_hands_until_they_move_on(screens):
    dealt = DealtGame()
    dealt.play_until("deal")
    al, bea = seated(screens, dealt, 0), seated(screens, dealt, 1)
    counted = bea.locator("#shown-hands").inner_text()

    al.get_by_role("button", name="Deal the next hand").click()
    expect(al.locator(".shown-hand")).to_have_count(0)
    take_a_turn(al)

    bea.locator(f"#sequence[data-seq='{dealt.game.moves.count()}']").wait_for(state="attached")
    assert bea.locator("#shown-hands").inner_text() == counted
    bea.get_by_role("button", name="Pick up your next hand").click()
    expect(bea.get_by_role("button", name="Give to the crib")).to_be_visible()
    expect(bea.locator(".shown-hand")).to_have_count(0)
    assert dealt.game.moves.filter(kind="deal").count() == 2


def test_agreeing_after_typing_a_call_agrees_that_count_alone(screens, monkeypatch):
    monkeypatch.setattr(turns, "SECURE_RANDOM", Random(29))
    dealt = DealtGame(computers=[None, "strong"], muggins=True)
    # The computer's hand is then waiting for its answer, and its crib follows at once.
    while (dealt.view(0)["phase"], dealt.view(0)["dealer"]) != ("crib", 1):
        dealt.step()
    phone = seated(screens, dealt, 0)
    agreed = dealt.game.moves.filter(kind="accept", seat=0)
    before = agreed.count()

    phone.get_by_label("Muggins for").fill("2")
    phone.get_by_role("button", name="Agreed").click(click_count=2, delay=60)

    expect(phone.get_by_label("Muggins for")).to_have_value("", timeout=5_000)
    expect(phone.get_by_text("Bea's crib")).to_be_visible()
    assert agreed.count() == before + 1
