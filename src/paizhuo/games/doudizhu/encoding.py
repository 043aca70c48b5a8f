"""Dou Dizhu in numbers. Suits are left out, and seats run from the observer's own."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import get_args

from paizhuo.engine.encoding import Encoding, marks
from paizhuo.games.doudizhu.bidding import BIDS
from paizhuo.games.doudizhu.cards import DECK, RANKS, counts_of, rank_of, ranks_of
from paizhuo.games.doudizhu.moves import leads
from paizhuo.games.doudizhu.presets import PRESETS
from paizhuo.games.doudizhu.rules import LAST_DEAL, SEATS
from paizhuo.games.doudizhu.views import Knowledge, unseen
from paizhuo.games.doudizhu.wire import Phase

MOST_CARDS = 20
HIGHEST_BASE = 8  # a call, robbed three times
MOST_DOUBLINGS = 15  # thirteen bombs, the rocket and a spring


class DoudizhuEncoding(Encoding):
    def steps(self) -> Sequence[str]:
        """The same under every option: the bids, "pass", "double", then plays, shortest first."""
        return (*BIDS, "double", *_all_plays())

    def observe(self, seen: Knowledge, chosen: Sequence[str]) -> list[float]:
        view = seen.view
        played: list[list[str]] = [[], [], []]
        for event in seen.events:
            if event["t"] == "play":
                played[event["seat"]] += event["cards"]
        numbers = _ranks(view["hand"]) + _ranks(unseen(seen)) + _ranks(view["kitty"])
        for seat in SEATS[seen.seat :] + SEATS[: seen.seat]:
            numbers += _ranks(played[seat]) + _ranks(view["plays"][seat] or ())
            numbers += marks(BIDS, [view["bids"][seat]])
            numbers += marks((False, True), [view["doubles"][seat]])
            numbers += [
                view["counts"][seat] / MOST_CARDS,
                view["plays"][seat] == [],
                seat == view["landlord"],
                seat == view["to_beat"],
                seat in view["turn"],
            ]
        return [
            *numbers,
            *marks(get_args(Phase), [view["phase"]]),
            view["deal"] / LAST_DEAL,
            view["base"] / HIGHEST_BASE,
            (view["multiplier"].bit_length() - 1) / MOST_DOUBLINGS,
        ]


@cache
def _all_plays() -> list[str]:
    plays = leads(counts_of(DECK), PRESETS["classic"].types)
    return sorted(plays, key=lambda play: (len(play), [*map(rank_of, play)]))


def _ranks(cards: Iterable[str]) -> list[float]:
    """For each rank, whether there are at least one, two, three and four of it."""
    ranks = ranks_of(cards)
    return [float(count > n) for count in map(ranks.count, RANKS) for n in range(4)]
