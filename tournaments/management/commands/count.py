import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.refusals import Refusal, by_the_rules
from scoring.cards import written
from scoring.showing import Part, Showing
from tournaments.checking import Check, check_count


class Command(BaseCommand):
    help = "Itemise a hand, a crib or a pegging sequence, and judge an announced count."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("cards", nargs="+", help='such as "5H 5D 5C JS"')
        parser.add_argument("--starter", help="needed for a hand or a crib")
        part = parser.add_mutually_exclusive_group()
        part.add_argument("--crib", action="store_true")
        part.add_argument("--play", action="store_true", help="one count's cards, as played")
        parser.add_argument("--go", action="store_true", help="with --play: no card could follow")
        parser.add_argument("--claimed", type=int, help="the count that was announced")
        parser.add_argument("--muggins", action="store_true", help="implied by --call")
        parser.add_argument("--call", type=int, help="the points called as muggins")
        parser.add_argument("--holes-left", type=int, help="the counter's, before pegging")
        parser.add_argument("--json", action="store_true", help="print the API's reply")

    def handle(self, *, cards: list[str], **options: Any) -> str:
        claim = {name: options[name] for name in ("claimed", "call", "holes_left", "muggins")}
        try:
            check = check_count(_showing(" ".join(cards), options), **claim)
        except Refusal as refusal:
            raise CommandError(refusal.detail) from refusal
        return json.dumps(check.to_data(), indent=2) if options["json"] else _itemised(check)


def _showing(cards: str, options: dict[str, Any]) -> Showing:
    if options["play"] == (options["starter"] is not None):
        raise CommandError("Give either --starter, for a hand or a crib, or --play.")
    with by_the_rules():
        if options["play"]:
            return Showing.read(Part.PLAY, cards, go=options["go"])
        return Showing.read_hand(cards, options["starter"], crib=options["crib"])


def _itemised(check: Check) -> str:
    lines = [f"{written(phrase.cards):<16} {phrase.words}" for phrase in check.phrases]
    return "\n".join([*lines, f"Total: {check.total}", check.ruling]).strip()
