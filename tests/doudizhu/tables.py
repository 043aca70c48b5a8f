"""Dou Dizhu matches with chosen cards, written as ranks."""

import pytest

from paizhuo import Chance, IllegalAction, Match
from paizhuo.games.doudizhu.cards import counts_of
from paizhuo.games.doudizhu.presets import PRESETS

ALL_TYPES = PRESETS["classic"].types
SIMPLE_TYPES = PRESETS["simple"].types


class Stacked(Chance):
    """Deals the same cards every time. Short hands are filled from the low end of the rest."""

    def __init__(self, hands, kitty, first):
        self.hands, self.kitty, self.first = hands, kitty, first

    def sample(self, items, count, what):
        if what == "first":
            return [self.first]
        left = list(items)

        def take(rank):
            return left.pop([card[0] for card in left].index(rank))

        piles = [[take(rank) for rank in ranks] for ranks in (*self.hands, self.kitty)]
        for pile in piles[:3]:
            pile += [left.pop(0) for _ in range(17 - len(pile))]
        return [card for pile in (piles[0], piles[1], piles[3], left, piles[2]) for card in pile]


def table(hands=("", "", ""), kitty="", first=0, **options):
    return Match("doudizhu", options=options, chance=Stacked(hands, kitty, first))


def act(match, actions):
    """Play comma-separated actions, each for the first seat that may act; "-" is a pass."""
    for action in actions.split(","):
        match.play(match.to_act[0], action.strip().replace("-", "pass"))
    return match


def refused(match, action):
    """The code with which the seat to act is refused."""
    with pytest.raises(IllegalAction) as caught:
        match.play(match.to_act[0], action)
    return caught.value.code


def ask(match, seat, question):
    return match.game.answer(match.seen(seat), question)


def position(hands, landlord=0, **options):
    """A game late on: the seats hold only these cards, and seat 0 is to lead."""
    match = table(hands, first=landlord if "preset" not in options else 0, **options)
    if match.view(None)["phase"] == "bid":
        act(match, "bid 3")
    state = match.state
    for seat, ranks in enumerate(hands):
        kept = []
        for rank in ranks:
            kept.append(next(c for c in state.hands[seat] if c[0] == rank and c not in kept))
        gone = [card for card in state.hands[seat] if card not in kept]
        match.events.append({"t": "play", "seat": seat, "type": "single", "cards": gone})
        state.hands[seat], state.held[seat] = kept, counts_of(kept)
    match.to_act = state.to_act = (0,)
    return match
