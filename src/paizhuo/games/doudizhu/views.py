"""What a seat sees of a position, and the positions that fit what a seat has seen."""

from collections.abc import Sequence
from copy import deepcopy
from functools import cache
from random import Random
from typing import TypeAlias

from paizhuo.engine import Changes, Json, Seen
from paizhuo.games.doudizhu.bidding import Auction
from paizhuo.games.doudizhu.cards import by_rank, counts_of, in_order, ranks_of
from paizhuo.games.doudizhu.plays import Play, read
from paizhuo.games.doudizhu.presets import PRESETS
from paizhuo.games.doudizhu.rules import SEATS, blank
from paizhuo.games.doudizhu.scoring import multiplier
from paizhuo.games.doudizhu.state import State
from paizhuo.games.doudizhu.wire import Event, Preview, View

Knowledge: TypeAlias = Seen[View, Event]


def view(state: State, seat: int | None) -> View:
    hands, result = state.hands, state.result
    if state.phase == "double":
        doubles = [state.doubles[seat] if other == seat else None for other in SEATS]
    else:
        doubles = list(state.doubles)
    return {
        "phase": state.phase,
        "turn": list(state.to_act),
        "deal": state.deal,
        "hand": [] if seat is None else hands[seat][:],
        "counts": [len(hands[0]), len(hands[1]), len(hands[2])],
        "bids": state.auction.bids[:],
        "landlord": state.landlord,
        "kitty": [] if state.landlord is None else state.kitty[:],
        "base": state.base,
        "multiplier": multiplier(state.bombs, result["spring"] if result else None),
        "doubles": doubles,
        "plays": state.plays[:],
        "to_beat": state.last_player,
        "to_beat_type": state.to_beat.type if state.to_beat else None,
        "result": result,
    }


def changes(state: State, events: Sequence[Event]) -> Changes | None:
    """For the plain passes, plays and bids that make up nearly all of a match."""
    event, to_beat = events[-1], state.to_beat
    public: dict[str, Json] = {"turn": [*state.to_act]}
    if event["t"] == "pass":
        public["plays"] = [*state.plays]
        if to_beat is None:
            public["to_beat"] = public["to_beat_type"] = None
        return public, {}
    if event["t"] == "play" and to_beat and not to_beat.explosive:
        seat, hands = event["seat"], state.hands
        public["plays"], public["to_beat"] = [*state.plays], seat
        public["counts"] = [len(hands[0]), len(hands[1]), len(hands[2])]
        if state.plays.count(None) == 2:  # a lead
            public["to_beat_type"] = to_beat.type
        return public, {seat: {**public, "hand": [*hands[seat]]}}
    if event["t"] == "bid":
        public["bids"], public["base"] = [*state.auction.bids], state.base
        return public, {}
    return None


@cache  # it is asked only about legal actions, of which 27,471 are plays
def preview(action: str) -> Preview:
    return None if action.islower() else read(action).type


def play_to_beat(view: View) -> Play | None:
    cards = None if view["to_beat"] is None else view["plays"][view["to_beat"]]
    return read(ranks_of(cards)) if cards else None


def partner_of(seen: Knowledge) -> int | None:
    """The other peasant, for a peasant."""
    landlord = seen.view["landlord"]
    return None if landlord is None or landlord == seen.seat else 3 - seen.seat - landlord


def unseen(seen: Knowledge) -> list[str]:
    """The cards that are neither played nor in the seat's own hand, in order."""
    gone = {card for event in seen.events if event["t"] == "play" for card in event["cards"]}
    gone.update(seen.view["hand"])
    return [card for card in PRESETS[seen.options["preset"]].deck if card not in gone]


def sample(seen: Knowledge, rng: Random) -> State:
    known = deepcopy(seen.view)
    state = blank(seen.options)
    state.phase, state.to_act, state.deal = known["phase"], tuple(known["turn"]), known["deal"]
    state.landlord, state.base, state.result = known["landlord"], known["base"], known["result"]
    state.plays, state.doubles = known["plays"], known["doubles"]
    state.to_beat, state.last_player = play_to_beat(known), known["to_beat"]
    for event in seen.events:
        if event["t"] == "deal" and state.preset.teams:
            state.auction = Auction(state.auction.style, event["first"], turn=event["first"])
        elif event["t"] == "bid":
            state.auction.hear(event["seat"], event["bid"])
        elif event["t"] == "decided" and state.doubles[event["seat"]] is None:
            state.doubles[event["seat"]] = rng.random() < 0.5
        elif event["t"] == "play":
            state.plays_made[event["seat"]] += 1
            state.bombs += state.preset.teams and event["type"] in ("bomb", "rocket")
    state.hands, state.kitty = _deal_unseen(seen, rng)
    state.held = list(map(counts_of, state.hands))
    return state


def _deal_unseen(seen: Knowledge, rng: Random) -> tuple[list[list[str]], list[str]]:
    """Three hands and the kitty."""
    known = seen.view
    if known["result"]:
        return deepcopy(known["result"]["hands"]), list(known["kitty"])
    hands: list[list[str]] = [[], [], []]
    hands[seen.seat] += known["hand"]
    pool = []
    for card in unseen(seen):
        if known["landlord"] is not None and card in known["kitty"]:
            hands[known["landlord"]].append(card)
        else:
            pool.append(card)
    rng.shuffle(pool)
    for hand, count in zip(hands, known["counts"], strict=True):
        hand += [pool.pop() for _ in range(count - len(hand))]
    return list(map(by_rank, hands)), in_order(known["kitty"] or pool)
