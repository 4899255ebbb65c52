"""A naive model of the cards, worked out from the stored facts and the rules of the game."""

from collections import Counter, defaultdict
from math import ceil

from games.models import Game, Match

AWARDED = (Match.Outcome.FORFEIT, Match.Outcome.DOUBLE_FORFEIT)


def naive_cards(stage):
    """By entry: its points, wins, spread and games played."""
    related = ("slots", "match__games__card_rulings")
    fixtures = list(stage.fixtures.select_related("match").prefetch_related(*related))
    cards = defaultdict(Counter)
    for fixture in fixtures:
        awarded = games_awarded(stage, fixture, fixtures)
        for slot in fixture.slots.all():
            if slot.entry_id and slot.counts:
                add_match(cards[slot.entry_id], fixture.match, slot.side, awarded)
    for total in stage.totals.all():
        typed = {name: getattr(total, name) for name in ("points", "wins", "spread", "pegged")}
        is_one_number = total.pegged is not None and not (total.wins or total.spread)
        cards[total.entry_id] = {"pegged": total.pegged} if is_one_number else typed
    blank = {"points": 0, "wins": 0, "spread": 0, "played": 0, "pegged": 0}
    entries = stage.entrants.values_list("entry", flat=True)
    return {entry: dict(cards[entry]) or blank for entry in entries}


def add_match(card, match, side, awarded):
    lines = [played_line(game, side, match.rules) for game in games_played(match)]
    lines += [awarded_line(match, side)] * awarded
    for won, points, spread in lines:
        card.update(points=points if won else 0, wins=int(won), spread=spread, played=1)
    pegs = [game.scores[side] for game in games_played(match) if game.scores]
    card.update(pegged=sum(pegs) + awarded * match.rules.target * (match.winning_side == side))


def games_played(match):
    return [game for game in match.games.all() if game.status == Game.Status.CONFIRMED]


def games_awarded(stage, fixture, fixtures):
    match = fixture.match
    if match.outcome in AWARDED:
        return max(1, match.fixed_games - len(games_played(match)))
    if match.outcome != Match.Outcome.BYE or stage.is_bracket:
        return 0
    if not has_begun(fixture.round, fixtures):
        return 0
    return ceil(match.first_to / match.rules.scheme.win) if match.first_to else match.fixed_games


def has_begun(round_number, fixtures):
    """A bye goes on the card with its round's first result, so that nobody leads before play."""
    outcomes = [each.match.outcome for each in fixtures if each.round == round_number]
    others = [outcome for outcome in outcomes if outcome != Match.Outcome.BYE]
    return any(others) or not others


def awarded_line(match, side):
    won, rules = match.winning_side == side, match.rules
    return won, rules.scheme.win, rules.forfeit_spread if won else -rules.forfeit_spread


def played_line(game, side, rules):
    """Whether that side won, what the win was worth, and their spread."""
    for ruling in game.card_rulings.all():
        if ruling.side == side and ruling.game_rulings == game.rulings:
            trailing = rules.target - abs(ruling.spread)
            return ruling.spread > 0, credit(trailing, rules), ruling.spread
    won = game.winning_side == side
    if not game.scores:
        return won, worth(game.skunk, rules), 0
    shortfalls = [rules.target - score for score in game.scores]
    nearest = max(score for score in game.scores if score < rules.target)
    # In lowball it is the loser who has no shortfall.
    spread = sum(shortfalls) if won else -(shortfalls[side] or sum(shortfalls))
    return won, credit(nearest, rules), spread


def credit(trailing_score, rules):
    lines = (rules.lines.skunk, rules.lines.double_skunk)
    return worth(sum(trailing_score < line for line in lines if line), rules)


def worth(lines_missed, rules):
    return (rules.scheme.win, rules.scheme.skunk, rules.scheme.double_skunk)[lines_missed]
