"""Sending an event to another club, and seeing whether it is the same there."""

from tests.nights import Night, api_as_director, director_of
from tournaments.events.standings.table import standings
from tournaments.prizes.book import prize_book
from tournaments.prizes.payouts import payouts
from tournaments.signups.overview import sign_ups_table
from tournaments.transfer.files import import_event
from tournaments.transfer.packing import pack
from tournaments.transfer.parcels import Parcel

IDS = {
    "entries",
    "id",
    "winner",
    "entry",
    "match",
    "player",
    "players",
    "pool",
    "version",
    "source",
    "slug",
    "club",
}


def file_of(night):
    return pack(event=night.event, actor=night.director).to_bytes()


def bring_in(club, content, answers=None, **options):
    parcel, actor = Parcel.from_bytes(content), director_of(club)
    event = import_event(club=club, actor=actor, parcel=parcel, answers=answers or {}, **options)
    return Night(event.id, club)


def without_ids(reply):
    if isinstance(reply, dict):
        return {name: without_ids(value) for name, value in reply.items() if name not in IDS}
    return list(map(without_ids, reply)) if isinstance(reply, list) else reply


def all_about(night):
    """What anyone can read of an event, less the ids that each site gives out for itself."""
    api, event = api_as_director(night.club), night.event
    routes = ("event", "prizes", "history", "counts", "entries")
    about = {name: without_ids(api.get(night.url(f"api:{name}")).json()) for name in routes}
    for stage in event.reached_stages:
        matches = api.get(night.url("api:matches"), {"stage": stage.number}).json()
        about[f"matches {stage.number}"] = without_ids(matches)
        about[f"standings {stage.number}"] = [
            (row.rank, row.name, str(row.card), row.qualifies) for row in standings(stage).rows
        ]
    about["payouts"] = [(each.name, each.cents) for each in payouts(prize_book(event))]
    about["finishes"] = sorted(event.finishes.values_list("place", "points", "rating_points"))
    about["sign-ups"] = sign_ups_table(event).rows
    about["event"].pop("signups")
    return about
