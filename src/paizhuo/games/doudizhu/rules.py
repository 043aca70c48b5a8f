"""The course of a match: dealing, bidding, doubling and playing."""

from collections.abc import Sequence
from typing import Final

from paizhuo.engine import Chance, Options
from paizhuo.games.doudizhu.actions import check, misplaced, refusal
from paizhuo.games.doudizhu.bidding import BIDS, Auction
from paizhuo.games.doudizhu.cards import ALL_RANKS, by_rank, counts_of, in_order, take, take_rank
from paizhuo.games.doudizhu.moves import answers, leads
from paizhuo.games.doudizhu.plays import PLAIN
from paizhuo.games.doudizhu.presets import PRESETS
from paizhuo.games.doudizhu.scoring import settle
from paizhuo.games.doudizhu.state import State
from paizhuo.games.doudizhu.wire import Event, PassEvent, PlayEvent

SEATS: Final = (0, 1, 2)
HAND: Final = 17
LAST_DEAL: Final = 3  # if everyone passes this one too, the first bidder has to take the kitty

_NEXT: Final[list[tuple[int, ...]]] = [(1,), (2,), (0,)]
# Events to copy, which is quicker than building them.
_PASSES: Final[list[PassEvent]] = [{"t": "pass", "seat": seat} for seat in SEATS]
_PLAYED: Final[PlayEvent] = {"t": "play", "seat": 0, "type": "single", "cards": []}


def blank(options: Options) -> State:
    """A table with no cards on it yet."""
    return State(PRESETS[options["preset"]], str(options["bidding"]), bool(options["doubling"]))


def deal(state: State, chance: Chance) -> list[Event]:
    deck = state.preset.deck
    cards = chance.sample(deck, len(deck), "deal")
    first = chance.choice(SEATS, "first")
    hands = [cards[:HAND], cards[HAND : 2 * HAND], cards[-HAND:]]
    if state.preset.teams:
        state.kitty = in_order(cards[2 * HAND : -HAND])
        state.auction = Auction(state.auction.style, first, turn=first)
    else:
        hands[first] += cards[2 * HAND : -HAND]
        state.phase, state.base = "play", 1
    state.hands = [by_rank(hand) for hand in hands]
    state.held = [counts_of(hand) for hand in hands]
    state.deal += 1
    state.to_act = (first,)
    return [{"t": "deal", "first": first}]


def to_act(state: State) -> tuple[int, ...]:
    return state.to_act


def legal(state: State, seat: int) -> Sequence[str]:
    """Plays or bids, the lowest of each type first; then "pass" where it is allowed."""
    if state.to_beat is not None:
        return answers(state.held[seat], state.to_beat)
    if state.phase == "play":
        return leads(state.held[seat], state.preset.types)
    return state.auction.choices() if state.phase == "bid" else ("double", "pass")


def play(state: State, seat: int, action: str, chance: Chance) -> list[Event]:
    if state.to_beat is not None and action == "pass":
        state.plays[seat] = []
        state.to_act = _NEXT[seat]
        if (seat + 1) % 3 == state.last_player:
            state.to_beat = state.last_player = None
        return [_PASSES[seat].copy()]
    if state.phase == "play":
        return _play_cards(state, seat, action)
    if state.phase == "bid":
        return _bid(state, seat, action, chance)
    return _double(state, seat, action)


def _bid(state: State, seat: int, action: str, chance: Chance) -> list[Event]:
    auction = state.auction
    choices = auction.choices()
    if action not in choices:
        raise refusal("bad_bid") if action in BIDS else misplaced(action)
    bid = choices[choices.index(action)]
    auction.hear(seat, bid)
    state.base = auction.base
    events: list[Event] = [{"t": "bid", "seat": seat, "bid": bid}]
    if auction.turn is not None:
        state.to_act = (auction.turn,)
    elif auction.best is not None:
        events.append(_take_kitty(state, auction.best))
    elif state.deal == LAST_DEAL:
        state.base = 1
        events.append(_take_kitty(state, auction.first))
    else:
        events += deal(state, chance)
    return events


def _take_kitty(state: State, seat: int) -> Event:
    state.landlord = seat
    # The kitty is public, so its cards go first: playing them tells nothing new.
    state.hands[seat] = by_rank(state.kitty + state.hands[seat])
    state.held[seat] += counts_of(state.kitty)
    if state.doubling:
        state.phase, state.to_act = "double", SEATS
    else:
        state.phase, state.to_act = "play", (seat,)
    return {"t": "landlord", "seat": seat, "kitty": list(state.kitty), "base": state.base}


def _double(state: State, seat: int, action: str) -> list[Event]:
    if action not in ("double", "pass"):
        raise misplaced(action)
    state.doubles[seat] = action == "double"
    state.to_act = tuple(other for other in state.to_act if other != seat)
    events: list[Event] = [{"t": "decided", "seat": seat}]
    if not state.to_act:
        assert state.landlord is not None
        state.phase, state.to_act = "play", (state.landlord,)
        events.append({"t": "doubles", "doubles": list(map(bool, state.doubles))})
    return events


def _play_cards(state: State, seat: int, action: str) -> list[Event]:
    hand, held, to_beat = state.hands[seat], state.held[seat], state.to_beat
    # A plain play that is in order needs no parsing. All else is read or refused by `check`.
    play = PLAIN.get(action)
    if (
        play is not None
        and not (left := held - play.counts) & ALL_RANKS
        and (to_beat is None or (play.type == to_beat.type and play.rank > to_beat.rank))
    ):
        cards = take_rank(hand, held, play.rank, play.size)
    elif action == "pass":
        raise refusal("must_play")
    else:
        play, named = check(action, hand, held, to_beat, state.preset.types)
        cards = named or take(hand, held, play.groups)
        for card in named or ():
            hand.remove(card)
        left = held - play.counts
        if play.explosive and state.preset.teams:
            state.bombs += 1
    state.held[seat] = left
    if to_beat is None:
        state.plays = [None, None, None]
    state.plays[seat] = cards
    state.plays_made[seat] += 1
    event = _PLAYED.copy()
    event["seat"], event["type"], event["cards"] = seat, play.type, cards
    if not hand:
        return [event, _finish(state, seat)]
    state.to_beat, state.last_player, state.to_act = play, seat, _NEXT[seat]
    return [event]


def _finish(state: State, winner: int) -> Event:
    state.result = result = settle(state, winner)
    state.phase, state.to_act = "over", ()
    state.to_beat = state.last_player = None
    return {"t": "end", "winner": winner, "spring": result["spring"], "scores": result["scores"]}
