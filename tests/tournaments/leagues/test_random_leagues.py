"""The table, against a plain model, through random cards, corrections and withdrawals."""

from collections import Counter
from decimal import Decimal
from random import Random

import pytest

from tests.leagues import Pubs, card
from tests.nights import api_as_director
from tournaments.leagues import rearranging, rulings, teams, withdrawals
from tournaments.leagues.presets import tables


class Model:
    """It knows each match's legs by team, and nothing of cards or statuses."""

    def __init__(self, pubs, random):
        self.pubs, self.random, self.terms = pubs, random, pubs.league
        self.order = [(each.id, {team.name for team in each.teams}) for each in pubs.book.fixtures]
        self.legs, self.voided_by, self.docked = {}, {}, Counter()

    @property
    def void(self):
        return set().union(*self.voided_by.values())

    def take_a_step(self):
        fixture = self.random.choice(self.pubs.book.fixtures)
        steps = [self.enter] * 5 + [self.agree, self.one_objects, self.walkover, self.clear]
        steps = [] if fixture.id in self.void else steps
        self.random.choice([*steps, self.swap, self.dock, self.leave_or_return])(fixture)

    def random_card(self, fixture):
        scores = [self.random.choice(table.scores) for table in self.terms.rules.card]
        home, away = zip(*scores, strict=True)
        return card(scores), {fixture.home.name: home, fixture.away.name: away}

    def enter(self, fixture):
        sent, self.legs[fixture.id] = self.random_card(fixture)
        self.pubs.enter(sent, fixture)

    def agree(self, fixture):
        self.clear(fixture)
        sent, self.legs[fixture.id] = self.random_card(fixture)
        for team in fixture.teams:
            self.pubs.send(team.name, sent, fixture)

    def one_objects(self, fixture):
        if fixture.id in self.legs:
            self.pubs.send(fixture.teams[0].name, self.random_card(fixture)[0], fixture)

    def walkover(self, fixture):
        rulings.give_walkover(fixture=fixture, actor=self.pubs.secretary, team_id=fixture.away_id)
        every_leg = [table["legs"] for table in self.terms.card]
        self.legs[fixture.id] = {
            fixture.away.name: every_leg,
            fixture.home.name: [0] * len(every_leg),
        }

    def clear(self, fixture):
        rulings.clear_result(fixture=fixture, actor=self.pubs.secretary)
        self.legs.pop(fixture.id, None)

    def swap(self, fixture):
        rearranging.swap_home_and_away(fixture=fixture, actor=self.pubs.secretary)

    def dock(self, fixture):
        teams.deduct(
            team=fixture.home, actor=self.pubs.secretary, points=Decimal("0.5"), reason="Late"
        )
        self.docked[fixture.home.name] += 0.5

    def leave_or_return(self, fixture):
        team, by = fixture.home, self.pubs.secretary
        if self.voided_by.pop(team.name, None):
            withdrawals.reinstate_team(team=team, actor=by)
            return
        own = [match for match, names in self.order if team.name in names]
        live = set(own) - self.void
        is_halfway = live and len(live & self.legs.keys()) >= len(live) / 2
        self.voided_by[team.name] = own[len(own) // 2 :] if is_halfway else own
        withdrawals.withdraw_team(team=team, actor=by)

    def row_of(self, name):
        row, worth = Counter(points=-self.docked[name]), self.terms.points
        for match, legs in self.legs.items():
            if name in legs and match not in self.void:
                own, (theirs,) = legs[name], (legs[other] for other in legs if other != name)
                won = sum(mine > other for mine, other in zip(own, theirs, strict=True))
                lost = sum(mine < other for mine, other in zip(own, theirs, strict=True))
                lead = won - lost if self.terms.won_on == "tables" else sum(own) - sum(theirs)
                row.update(played=1, won=int(lead > 0), drawn=int(lead == 0), lost=int(lead < 0))
                row.update(legs_for=sum(own), legs_against=sum(theirs))
                row["points"] += (lead > 0) * worth["win"] + (lead == 0) * worth["draw"]
                row["points"] += won * worth["table"] + sum(own) * worth["leg"]
        return row

    def table(self):
        """Without any team whose results are all void."""
        matches_each = 2 * (self.terms.teams.count() - 1)
        gone = [name for name, void in self.voided_by.items() if len(void) == matches_each]
        rows = {
            team.name: self.row_of(team.name) for team in self.terms.teams.exclude(name__in=gone)
        }
        marks = [(row["points"], row["legs_for"]) for row in rows.values()]
        for row in rows.values():
            row["rank"] = 1 + sum(mark > (row["points"], row["legs_for"]) for mark in marks)
        return rows


FIGURES = ("rank", "played", "won", "drawn", "lost", "legs_for", "legs_against", "points")


@pytest.mark.parametrize("seed", range(4))
def test_the_table_is_the_models_after_every_step(club, seed):
    random = Random(seed)
    pubs = Pubs.drawn(
        club,
        teams=4 + seed % 2,
        card=tables(1, "singles", 2) + tables(2, "pairs", random.choice([2, 3])),
        points={"win": 2, "draw": 1, "table": seed % 2, "leg": random.choice([0, 0.5])},
        won_on="tables" if seed > 1 else "legs",
    )
    model, api = Model(pubs, random), api_as_director(club)
    for fixture in pubs.book.fixtures[: 4 * seed]:
        model.enter(fixture)

    for _ in range(50):
        model.take_a_step()

        table = api.get(pubs.url("api:league-table")).json()["results"]
        for name, expected in model.table().items():
            (row,) = (each for each in table if each["name"] == name)
            assert [row[figure] for figure in FIGURES] == [expected[figure] for figure in FIGURES]
