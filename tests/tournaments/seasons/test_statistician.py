"""Series, quarters in nights, visitors and the season's spreadsheet."""

import csv
from datetime import date, timedelta
from io import StringIO
from random import Random

import pytest
from django.test import Client
from django.urls import reverse

from games.refusals import Conflict
from tests.importing import import_results
from tests.nights import ACC, api_as_director, director_of
from tests.pages import as_filled_in, text_of
from tests.seasons import imported_night, season_2026, written
from tournaments.events.models import Event
from tournaments.prizes import keeping
from tournaments.prizes.report import final_report
from tournaments.seasons.elsewhere import add_points
from tournaments.seasons.lifetime import everyones_lifetime_points, lifetime_points
from tournaments.seasons.setup import change_season
from tournaments.seasons.visits import visits_in
from tournaments.sheets.requests import Request

MONDAY, THURSDAY = "2026-01-05", "2026-01-08"
MEMBERS = ["Al", "Bea", "Cy", "Dot", "Ed", "Flo", "Gus", "Hal"]


def thursdays(club, **terms):
    return season_2026(club, name="Thursdays 2026", series="Thursdays", meets_on=3, **terms)


def test_two_series_run_at_once_and_a_new_event_goes_by_its_weekday(club):
    main = season_2026(club)
    with pytest.raises(Conflict, match="give this one its own series"):
        season_2026(club)
    second = thursdays(club)

    imported_night(club, MONDAY, Al="14/7 +5")
    imported_night(club, THURSDAY, Bea="12/6 +5")

    assert (written(main), written(second)) == (["1 Al 14"], ["1 Bea 12"])
    assert {"Al", "Bea"} <= set(text_of(Client().get(reverse("club-home", args=[club.id]))).split())


def test_a_new_series_takes_earlier_nights_only_if_asked_and_keeps_them_when_renamed(club):
    main = season_2026(club)
    imported_night(club, THURSDAY, Bea="12/6 +5")
    second, director = thursdays(club), director_of(club)
    assert (written(main), written(second)) == (["1 Bea 12"], [])

    change_season(season=second, actor=director, takes_its_nights=True)
    second = change_season(season=second, actor=director, series="Late nights")

    assert (written(main), written(second)) == ([], ["1 Bea 12"])


def test_an_event_says_which_it_counts_toward_on_the_page_and_in_the_api(desk, club):
    thursdays(club)
    url, api = reverse("new-event", args=[club.id]), api_as_director(club)
    desk.post(url, as_filled_in(desk.get(url).context["form"]) | {"date": THURSDAY})
    event = Event.objects.get()
    assert event.series == "Thursdays"

    replies = [
        api.patch(f"/api/v1/events/{event.slug}/", {"series": name}, format="json")
        for name in ("Fridays", "")
    ]

    assert [reply.status_code for reply in replies] == [400, 200]
    assert Event.objects.get().series == ""


def test_a_visitor_takes_points_home_and_a_guest_earns_none(club):
    season = season_2026(club)
    club.players.create(name="Gil", guest=True)
    club.players.create(name="Vi", visiting_from="Reno")
    imported_night(club, "2025-12-29", Gil="2/1 0")
    night = imported_night(club, MONDAY, Al="12/6 +5", Bea="11/5 0", Gil="18/9 0", Vi="14/7 -5")

    assert written(season) == ["1 Al 12", "2 Bea 0"]
    assert [(each.player.name, *each[1:]) for each in visits_in(season)] == [
        ("Gil", 1, 2, None),
        ("Vi", 1, 1, 14),
    ]
    earned = {row.name: row.season_points for row in final_report(night.event).rows}
    assert earned == {"Gil": None, "Vi": 14, "Al": 12, "Bea": 0}


def test_only_a_director_sees_the_money_won(desk, club):
    url = reverse("season", args=[season_2026(club).slug])
    night = imported_night(club, MONDAY, Al="12/6 +5", Bea="6/3 -5")
    keeping.set_fees(event=night.event, actor=night.director, entry_fee=700)

    assert "$14" in text_of(desk.get(url))
    assert "$" not in text_of(Client().get(url))


def test_a_program_adds_and_removes_points_won_elsewhere(club):
    season, api = season_2026(club), api_as_director(club)
    url, al = f"/api/v1/seasons/{season.slug}/points/", club.players.create(name="Al")

    added = api.post(url, {"player": al.id, "points": 9, "why": "Reno"}, format="json").json()
    assert written(season) == ["1 Al 9"]
    assert Client().get(reverse("record", args=[al.id])).status_code == 200
    api.delete(f"{url}{added['id']}/")
    assert written(season) == []


def a_night_of_cards(random):
    """By name: game points, wins and skunks, from nine games."""
    cards = {}
    for name in random.sample([*MEMBERS, "Gil", "Vi"], 7):
        wins = random.randint(0, 9)
        skunks = random.randint(0, wins // 2)
        cards[name] = (2 * wins + skunks, wins, skunks)
    return cards


def earned_by(name, cards, method):
    points, wins, _ = cards[name]
    if method == "place":
        ahead = sum(cards[other][:2] > (points, wins) for other in cards if other in MEMBERS)
        return [10, 8, 6, 5, 4, 3, 2, 1][ahead]
    return points if points >= 12 else 0


def plain_row(name, nights, method, best_of, elsewhere):
    theirs = [cards for cards in nights.values() if name in cards]
    earned = sorted(earned_by(name, cards, method) for cards in theirs)
    wins = sum(cards[name][1] for cards in theirs)
    by_night = {
        str(day): earned_by(name, cards, method) if name in cards else ""
        for day, cards in nights.items()
    }
    return by_night | {
        "points": sum(earned[-(best_of or 99) :]) + elsewhere,
        "nights": len(theirs),
        "wins": wins,
        "win_rate": round(100 * wins / (9 * len(theirs)), 1),
        "skunks": sum(cards[name][2] for cards in theirs),
    }


@pytest.mark.parametrize(("method", "best_of"), [("threshold", None), ("place", 7)])
def test_a_season_of_36_nights_matches_a_plain_model(desk, club, method, best_of):
    random, director = Random(36), director_of(club)
    weeks = sorted(random.sample(range(50), 36))
    nights = {date(2026, 1, 5) + timedelta(weeks=week): a_night_of_cards(random) for week in weeks}
    season = season_2026(
        club, method=method, best_of=best_of, nights_in_a_quarter=9, games_on_a_card=9
    )
    al = club.players.create(name="Al", opening_points=1000)
    club.players.create(name="Gil", guest=True)
    club.players.create(name="Vi", visiting_from="Reno")
    rows = [
        f"{day},{name},{card[0]},{card[1]},0"
        for day in nights
        for name, card in nights[day].items()
    ]
    sheet = "\n".join(["Date,Name,Points,Wins,Spread", *rows])
    import_results(club=club, actor=director, request=Request(sheet, ACC, "Night", by_date=True))
    add_points(season=season, actor=director, player_id=al.id, points=25, why="The regional")

    for quarter in ("", 1, 2, 3, 4):
        its_nights = dict(list(nights.items())[9 * (quarter - 1) :][:9]) if quarter else nights
        url = reverse("season-file", args=[club.id, season.slug, "csv"], query={"quarter": quarter})
        table = list(csv.DictReader(StringIO(desk.get(url).content.decode("utf-8-sig"))))
        assert sorted(row["name"] for row in table) == MEMBERS
        for row in table:
            elsewhere = 25 if (row["name"], quarter) == ("Al", "") else 0
            expected = plain_row(row["name"], its_nights, method, best_of, elsewhere)
            assert {name: row[name] for name in expected} == {
                name: str(figure) for name, figure in expected.items()
            }

    lifetime = 1000 + plain_row("Al", nights, method, best_of, 25)["points"]
    assert (lifetime_points(al), everyones_lifetime_points(club)[al.id]) == (lifetime, lifetime)
    assert len(season.quarters) == 4
