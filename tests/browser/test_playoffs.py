from random import Random

from playwright.sync_api import expect

from scoring.rules import Rules
from scoring.variants import THREE_HANDED
from tests.browser.actions import enter_result, turn
from tests.browser.chromium import PHONE
from tests.nights import Night, names
from tournaments.events.models import Event

ENTRANTS = names(60)


def test_sixty_entrants_give_fifteen_qualifiers_one_bye_and_a_champion(screens, laptop, club):
    night = set_up_an_open(laptop)
    type_in_qualifying(laptop, night)
    top_fifteen = list(night.rows())[:15]
    laptop.get_by_role("link", name="See who qualifies").click()
    expect(laptop.get_by_role("main")).to_contain_text(
        "15 qualify, seeded in this order, with 1 bye"
    )
    laptop.get_by_role("button", name="Draw the playoffs").click()
    expect(laptop.get_by_role("heading", name="Playing now")).to_contain_text("7 matches")
    assert night.names_at(night.stage.fixtures.get(match__outcome="bye"))[0] == top_fifteen[0]

    follower = screens.open(PHONE)
    follower.goto(night.url("bracket"))
    follower.get_by_label("Whom to find").select_option(label=top_fifteen[14])
    follower.get_by_role("button", name="Find me").click()
    expect(follower.locator(".found")).to_be_in_viewport()

    win_on_the_phone(screens.joined(night, top_fifteen[1]))
    for matches in (6, 4, 2, 1):
        win_for_the_higher_seeds(laptop, night, top_fifteen, matches)
    laptop.get_by_role("button", name="Finish and show the standings").click()

    expect(follower.locator("#champion")).to_have_text(f"The champion: {top_fifteen[0]}")
    assert [night.places()[name] for name in top_fifteen] == [1, 2, 3, 3, 5, 5, 5, 5, *[9] * 7]
    assert {max(each.match.score) for each in night.stage.fixtures.without_byes()} == {3}


def set_up_an_open(laptop):
    laptop.get_by_role("link", name="Weekend open").click()
    laptop.get_by_label("Games each").fill("2")
    laptop.get_by_role("button", name="Next: who is here?").click()
    laptop.get_by_label("Find or add a name").fill("\n".join(ENTRANTS))
    laptop.get_by_role("button", name="Draw the seats").click()
    expect(laptop.get_by_text("The seats are drawn.")).to_be_visible()
    event = Event.objects.get()
    return Night(event.id, event.club)


def type_in_qualifying(laptop, night):
    """The first round's margins all differ, by more than the second's, so no two cards tie."""
    random = Random(5)
    for number, losers in ((1, range(0, 120, 4)), (2, [120] * 30)):
        laptop.goto(night.url("desk"))
        for loser in losers:
            laptop.keyboard.type(random.choice([f"{loser}\n121\n", f"121\n{loser}\n"]))
        expect(laptop.locator(f"#round-{number} > .open")).to_have_count(0, timeout=60_000)


def win_on_the_phone(phone):
    expect(phone.get_by_role("button", name="OK")).to_have_count(2)
    phone.get_by_role("button", name="I have read them all").click()
    enter_result(phone, won=True, score=100)
    expect(turn(phone)).to_contain_text("You lead 1–0, first to 3.")
    for game in (2, 3):
        expect(turn(phone)).to_contain_text(f"game {game}")
        enter_result(phone, won=True, score="")
    expect(turn(phone)).to_contain_text("Your opponent is still to be decided.")


def win_for_the_higher_seeds(laptop, night, seeds, count):
    ready = list(night.stage.fixtures.ready().order_by("round", "pk"))[:count]
    for fixture in ready:
        one, other = map(seeds.index, night.names_at(fixture))
        laptop.locator(f"#table-{fixture.pk}").get_by_role("textbox").first.focus()
        laptop.keyboard.type("3\n1\n" if one < other else "2\n3\n")
        expect(laptop.locator(f"#played-table-{fixture.pk}")).to_be_visible()


def test_a_table_of_three_enters_its_scores(screens, club):
    night = Night.drawn(club, 3, 1, rules=Rules.of(THREE_HANDED))
    phone = screens.joined(night, "Al")
    turn(phone).get_by_label("Al", exact=True).fill("90")
    turn(phone).get_by_label("Cy").fill("80")
    expect(turn(phone).locator(".preview")).to_contain_text("Skunk! 2 to Bea")
    turn(phone).get_by_role("button", name="Save").click()
    expect(phone.get_by_text("Saved:")).to_be_visible()
    assert night.cards() == {"Bea": "2/1 +72", "Al": "0/0 −31", "Cy": "0/0 −41"}


def test_a_long_name_stops_short_of_its_score_on_the_bracket(phone, club):
    night = Night.seeded(club, 3)
    long_names = ["Marguerite Featherstonehaugh-Low", "Wilhelmina Womack", "Christopher Montague"]
    for seed, name in enumerate(long_names, 1):
        club.players.filter(name=str(seed)).update(name=name)
    night.beat(long_names[1], long_names[2])

    phone.goto(night.url("bracket"))

    ends = "texts => texts.map(text => text.getBBox().x + text.getBBox().width)"
    names = phone.locator(".match g:not(.at-table) text:not(.games)")
    score_starts = phone.locator(".games").evaluate_all(
        "texts => texts.map(text => text.getBBox().x)"
    )
    assert 180 < max(names.evaluate_all(ends)) < min(filter(None, score_starts))


def test_a_phones_own_player_stays_marked_on_the_bracket_as_results_arrive(screens, club):
    night = Night.seeded(club, 4)
    phone = screens.joined(night, "3")
    phone.goto(night.url("bracket"))
    marked = phone.locator("g:has(> .found)")
    expect(marked).to_have_count(1)

    night.beat("3", "2")

    expect(marked).to_have_count(2)
    entry = str(night.entry("3").id)
    assert [line.get_attribute("data-entry") for line in marked.all()] == [entry, entry]
