"""Cribbage written out the slow and obvious way. It shares no code with the engine."""

from itertools import combinations, permutations

VARIANTS = {
    # players, sides, target
    "standard": (2, 2, 121),
    "three_handed": (3, 3, 121),
    "partnership": (4, 2, 121),
    "five_card": (2, 2, 61),
    "lowball": (2, 2, 121),
}


def pips(cards):
    return sum(10 if card.rank > 10 else card.rank for card in cards)


def is_sequence(cards):
    ranks = sorted(card.rank for card in cards)
    return ranks == list(range(ranks[0], ranks[0] + len(ranks)))


def show(hand, starter, crib=False):
    cards = [*hand, starter]
    subsets = [chosen for size in range(2, 6) for chosen in combinations(cards, size)]
    points = 2 * sum(pips(chosen) == 15 for chosen in subsets)
    points += sum(one.rank == other.rank for one, other in permutations(cards, 2))
    runs = [len(chosen) for chosen in subsets if len(chosen) >= 3 and is_sequence(chosen)]
    points += sum(length for length in runs if length == max(runs))
    if len({card.suit for card in cards}) == 1:
        points += len(cards)
    elif len({card.suit for card in hand}) == 1 and not crib:
        points += len(hand)
    return points + sum(card.rank == 11 and card.suit == starter.suit for card in hand)


def pegging(pile):
    points = 2 if pips(pile) in (15, 31) else 0
    for size, worth in ((4, 12), (3, 6), (2, 2)):
        if len(pile) >= size and len({card.rank for card in pile[-size:]}) == 1:
            points += worth
            break
    for size in range(len(pile), 2, -1):
        if is_sequence(pile[-size:]):
            return points + size
    return points


class Referee:
    """Is told each deal's cards and the order that they were played in, and scores the deal."""

    def __init__(self, variant, first_dealer):
        self.variant = variant
        self.players, self.sides, self.target = VARIANTS[variant]
        self.scores = [0] * self.sides
        self.dealer = first_dealer
        if variant == "five_card":
            self.scores[1 - first_dealer] = 3

    @property
    def is_over(self):
        return max(self.scores) >= self.target

    def score(self, player, points):
        if not self.is_over:
            side = player % self.sides
            self.scores[side] = min(self.target, self.scores[side] + points)

    def deal(self, hands, crib, starter, played):
        if starter.rank == 11:
            self.score(self.dealer, 2)
        self.play([list(hand) for hand in hands], list(played))
        for step in range(1, self.players + 1):
            player = (self.dealer + step) % self.players
            self.score(player, show(hands[player], starter))
        self.score(self.dealer, show(crib, starter, crib=True))
        self.dealer = (self.dealer + 1) % self.players

    def play(self, hands, played):
        player = (self.dealer + 1) % self.players
        while any(hands) and not self.is_over:
            last = self.one_count(hands, played, player)
            player = (last + 1) % self.players
            if self.variant == "five_card":
                break
        assert played == []

    def one_count(self, hands, played, player):
        """Round the table, with everyone who cannot play saying go, until all of them have."""
        pile, gos, last = [], 0, player
        while gos < self.players and not self.is_over:
            if any(pips([*pile, card]) <= 31 for card in hands[player]):
                card = played.pop(0)
                hands[player].remove(card)
                pile.append(card)
                assert pips(pile) <= 31
                self.score(player, pegging(pile))
                gos, last = 0, player
            else:
                gos += 1
            player = (player + 1) % self.players
        if pips(pile) != 31:
            self.score(last, 1)
        return last
