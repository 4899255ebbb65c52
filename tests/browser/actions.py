"""What people do on the screens."""


def turn(phone):
    """The game that the phone is asking about."""
    # A browser paints nothing until a page's styles have come, but a test could look sooner.
    phone.wait_for_load_state()
    return phone.locator(".turn:visible")


def fill_in_result(phone, *, won, score):
    turn(phone).get_by_label("I won" if won else "I lost").check()
    phone.keyboard.type(str(score))


def enter_result(phone, *, won, score):
    fill_in_result(phone, won=won, score=score)
    turn(phone).get_by_role("button", name="Save").click()


def standings_on(page):
    """Each row's name, points, wins and spread."""
    rows = page.locator(".standings tbody tr:has(a)").all()
    return [
        (row.get_by_role("link").inner_text(), *row.locator("td").all_inner_texts()[1:4])
        for row in rows
    ]
