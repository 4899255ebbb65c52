from random import Random

from playwright.sync_api import expect

from games.dealt import turns
from games.models import Game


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
