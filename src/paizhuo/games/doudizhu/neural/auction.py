"""Bidding and doubling by expected score, over random deals that the critic rates."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from paizhuo.engine import Verdict
from paizhuo.games.doudizhu.bidding import Auction
from paizhuo.games.doudizhu.cards import counts_of
from paizhuo.games.doudizhu.neural.bits import Ints
from paizhuo.games.doudizhu.neural.features import bombs
from paizhuo.games.doudizhu.neural.hands import CARDS, COST, split
from paizhuo.games.doudizhu.neural.network import Network
from paizhuo.games.doudizhu.neural.positions import KITTY, PLAYED, Positions
from paizhuo.games.doudizhu.normal import BID_COSTS
from paizhuo.games.doudizhu.presets import PRESETS
from paizhuo.games.doudizhu.rules import HAND, LAST_DEAL, SEATS
from paizhuo.games.doudizhu.views import Knowledge, unseen
from paizhuo.games.doudizhu.wire import Bid

Reals = NDArray[np.floating]

# Others are taken to bid about as `normal` does, give or take so many turns of cost, and now and
# then on a whim.
_SPREAD, _WHIM = 0.5, 0.05
_BOMB_STAKE = 1.7  # a winner's bomb doubles the stake, but is not always played


class _Outlook(NamedTuple):
    """The seat's expected score and its chance to win: in each deal, or summed over them."""

    score: Reals
    chance: Reals


def judge(network: Network, seen: Knowledge, rng: np.random.Generator, deals: int) -> list[Verdict]:
    """Every legal action, the best expected score first."""
    hands, kitty = _deal(seen, deals, rng)
    costs = _costs(hands)
    auction, weights = _heard(seen, costs)
    weights /= weights.sum()
    if (landlord := seen.view["landlord"]) is not None:
        score, chance = np.array(_outlook(network, seen.seat, landlord, hands, kitty)) @ weights
        actions = ("double", "pass") if score > 0 else ("pass", "double")
        return [Verdict(action, float(np.clip(chance, 0, 1))) for action in actions]

    outlooks = np.array([_outlook(network, seen.seat, seat, hands, kitty) for seat in SEATS])

    def expect(auction: Auction, weights: Reals) -> Reals:
        if auction.turn == seen.seat:
            return ranked(auction, weights)[0][1]
        if auction.turn is not None:
            odds = _odds(auction, costs[auction.turn])
            ends = (expect(_after(auction, bid), weights * odds[bid]) for bid in odds)
            return sum(ends, np.zeros(2))
        if auction.best is None and seen.view["deal"] < LAST_DEAL:
            return np.array([0, weights.sum() / 2])
        landlord = auction.first if auction.best is None else auction.best
        score, chance = outlooks[landlord] @ weights
        return np.array([score * max(auction.base, 1), chance])

    def ranked(auction: Auction, weights: Reals) -> list[tuple[Bid, Reals]]:
        ends = [(bid, expect(_after(auction, bid), weights)) for bid in auction.choices()]
        return sorted(ends, key=lambda end: -end[1][0])

    return [Verdict(bid, float(np.clip(end[1], 0, 1))) for bid, end in ranked(auction, weights)]


def deal_weights(seen: Knowledge, worlds: Positions) -> Reals:
    """How well the hands that each world began with fit the bids."""
    if not worlds.preset.teams:
        return np.ones(len(worlds))
    hands = np.array([seat[CARDS] + seat[PLAYED] - seat[KITTY] for seat in worlds.seats])
    costs = np.zeros(hands.shape)
    costs[1:] = _costs(hands[1:])
    return _heard(seen, np.roll(costs, seen.seat, axis=0))[1]


def _deal(seen: Knowledge, deals: int, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """The hands by seat before anyone took the kitty, and the kitty."""
    shown = seen.view["kitty"]
    pool = [counts_of([card]) for card in unseen(seen) if card not in shown]
    cards = rng.permuted(np.tile(pool, (deals, 1)), axis=1)
    own = np.full(deals, counts_of(card for card in seen.view["hand"] if card not in shown))
    after, before, kitty = (pile.sum(axis=1) for pile in np.hsplit(cards, [HAND, 2 * HAND]))
    return np.roll([own, after, before], seen.seat, axis=0), kitty + counts_of(shown)


def _costs(hands: Ints) -> Reals:
    return np.reshape(split(hands.ravel())[COST] / 100, hands.shape)


def _outlook(network: Network, seat: int, landlord: int, hands: Ints, kitty: Ints) -> _Outlook:
    """At a base of 1."""
    hands = np.roll(hands, -landlord, axis=0)
    hands[0] += kitty
    wins = network.chances(Positions.dealt(PRESETS["classic"], hands, kitty))[:, 0]
    stakes = _BOMB_STAKE ** bombs(hands)
    from_each = wins * stakes[0] - (1 - wins) * stakes[1] * stakes[2]
    return _Outlook(2 * from_each, wins) if seat == landlord else _Outlook(-from_each, 1 - wins)


def _heard(seen: Knowledge, costs: Reals) -> tuple[Auction, Reals]:
    """This deal's bidding so far, and how likely the others' bids were with hands of such costs."""
    for event in seen.events:
        if event["t"] == "deal":
            auction = Auction(str(seen.options["bidding"]), event["first"], turn=event["first"])
            weights = np.ones(costs.shape[1])
        elif event["t"] == "bid":
            if event["seat"] != seen.seat:
                weights *= _odds(auction, costs[event["seat"]])[event["bid"]]
            auction.hear(event["seat"], event["bid"])
    return auction, weights


def _odds(auction: Auction, costs: Reals) -> dict[Bid, Reals]:
    """The chance of each bid by the seat to speak, which makes the highest that it can afford."""
    *bids, _ = choices = auction.choices()
    affords = [1 / (1 + np.exp((costs - BID_COSTS[bid]) / _SPREAD)) for bid in bids]
    odds = [*-np.diff(affords, axis=0, append=0), 1 - affords[0]]
    return {
        bid: (1 - _WHIM) * each + _WHIM / len(choices)
        for bid, each in zip(choices, odds, strict=True)
    }


def _after(auction: Auction, bid: Bid) -> Auction:
    later = replace(auction, bids=list(auction.bids))
    assert auction.turn is not None
    later.hear(auction.turn, bid)
    return later
