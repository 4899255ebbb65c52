from playwright.sync_api import expect

from tests.nights import PASSWORD


def test_a_scorer_joins_by_the_directors_link_and_types_a_score(laptop, phone, night):
    laptop.get_by_role("link", name="Directors and scorers").click()
    laptop.get_by_role("button", name="Make the invitation").click()

    phone.goto(laptop.get_by_label("The invitation's link").input_value())
    phone.get_by_label("A name to sign in with").fill("ruth")
    phone.get_by_label("Password").fill(PASSWORD)
    phone.get_by_role("button", name="Join").click()
    phone.get_by_role("link", name="Tuesday night").click()
    phone.locator(".side input").first.fill("88")
    phone.get_by_role("button", name="Save").first.click()

    expect(phone.get_by_role("heading", name="Round 1")).to_contain_text("1 of 3 in")
    assert night.history()[-1].who == "ruth (scorer)"


def test_the_api_docs_work_under_the_content_security_policy(laptop):
    laptop.goto("/api/docs/")

    laptop.get_by_text("/api/v1/count/").click()

    expect(laptop.get_by_role("button", name="Try it out")).to_be_visible()
