"""A page is pushed its changes, and catches up however its stream was broken."""

from playwright.sync_api import expect

from tournaments.live import application

SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def is_a_stream(request):
    return request.resource_type == "eventsource"


def following(page, url):
    """Open the page, and give a list of the refreshes that it goes on to ask for."""
    refreshes = []
    page.on("request", lambda request: "x-poll" in request.headers and refreshes.append(request))
    with page.expect_response(lambda response: is_a_stream(response.request)):
        page.goto(url)
    return refreshes


def test_a_page_asks_once_for_a_change_and_not_at_all_without_one(phone, night):
    refreshes = following(phone, night.url("event"))
    phone.wait_for_timeout(4000)
    assert refreshes == []

    night.rule(night.fixture(), [121, 88])

    expect(phone.get_by_role("table")).to_contain_text("+33")
    assert len(refreshes) == 1


def test_a_phone_that_sleeps_gives_up_its_stream_and_catches_up_on_waking(phone, night):
    refreshes = following(phone, night.url("event"))
    with phone.expect_event("requestfailed", is_a_stream):
        phone.evaluate(SET_HIDDEN, True)
    night.rule(night.fixture(), [121, 88])
    phone.wait_for_timeout(1000)
    assert refreshes == []

    phone.evaluate(SET_HIDDEN, False)

    expect(phone.get_by_role("table")).to_contain_text("+33")
    night.rule(night.fixture(1, 2), [121, 99])
    expect(phone.get_by_role("table")).to_contain_text("+22")


def test_a_phone_that_lost_the_wifi_says_so_and_catches_up_when_it_is_back(phone, night):
    following(phone, night.url("event"))
    phone.context.set_offline(True)
    night.rule(night.fixture(), [121, 88])
    expect(phone.locator("#offline")).to_be_visible()

    phone.context.set_offline(False)

    expect(phone.get_by_role("table")).to_contain_text("+33")
    expect(phone.locator("#offline")).to_be_hidden()


def test_a_stream_that_falls_silent_is_opened_again(phone, night):
    phone.clock.install()
    following(phone, night.url("event"))

    with phone.expect_request(is_a_stream):
        phone.clock.run_for(60_000)

    night.rule(night.fixture(), [121, 88])
    expect(phone.get_by_role("table")).to_contain_text("+33")


def test_a_page_that_is_refused_a_stream_polls(phone, night, monkeypatch):
    monkeypatch.setattr(application, "MOST_STREAMS", 0)
    following(phone, night.url("event"))

    for table, score in [(1, 88), (2, 99)]:
        night.rule(night.fixture(1, table), [121, score])
        expect(phone.get_by_role("table")).to_contain_text(f"+{121 - score}")
    expect(phone.locator("#offline")).to_be_hidden()


def test_seven_windows_all_follow_and_leave_a_connection_to_save_on(laptop, night):
    windows = [laptop.context.new_page() for _ in range(6)]
    for window in windows:
        window.goto(night.url("event"))
    laptop.goto(night.url("desk"))

    laptop.locator(".side input").first.fill("88")
    laptop.get_by_role("button", name="Save").first.click()

    for window in windows:
        expect(window.get_by_role("table")).to_contain_text("+33")


def test_a_tv_comes_back_when_its_event_is_public_again(phone, night):
    phone.clock.install()
    night.change(is_private=True)
    phone.goto(night.url("tv"))
    expect(phone.locator("#problem")).to_be_visible()

    night.change(is_private=False)
    phone.clock.run_for(15_000)

    expect(phone.locator("#live")).to_be_attached()
