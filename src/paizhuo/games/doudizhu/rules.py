"""The course of a match: dealing, bidding, doubling and playing."""

from collections.abc import Sequence

from paizhuo.engine import Chance, Options
from paizhuo.games.doudizhu.actions import check, misplaced, refusal
from paizhuo.games.doudizhu.bidding import BIDS, Auction
from paizhuo.games.doudizhu.cards import by_rank, counts_of, in_order, take
from paizhuo.games.doudizhu.moves import leads, replies
from paizhuo.games.doudizhu.presets import PRESETS
from paizhuo.games.doudizhu.scoring import settle
from paizhuo.games.doudizhu.state import State
from paizhuo.games.doudizhu.wire import Event

SEATS = (0, 1, 2)
HAND = 17
LAST_DEAL = 3  # if everyone passes this one too, the first bidder has to take the kitty

_NEXT = ((1,), (2,), (0,))


def blank(options: Options) -> State:
    """A table with no cards on it yet."""
    auction = Auction(str(options["bidding"]), first=0, turn=None)
    return State(PRESETS[options["preset"]], bool(options["doubling"]), auction)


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
    state.hands = list(map(by_rank, hands))
    state.held = list(map(counts_of, hands))
    state.deal += 1
    state.to_act = (first,)
    return [{"t": "deal", "first": first}]


def legal(state: State, seat: int) -> Sequence[str]:
    """Plays or bids, the lowest of each type first; then "pass" where it is allowed."""
    if state.to_beat is not None:
        actions = replies(state.held[seat], state.to_beat)
        actions.append("pass")
        return actions
    if state.phase == "play":
        return leads(state.held[seat], state.preset.types)
    return state.auction.choices() if state.phase == "bid" else ("double", "pass")


def play(state: State, seat: int, action: str, chance: Chance) -> list[Event]:
    if state.phase != "play":
        if state.phase == "bid":
            return _bid(state, seat, action, chance)
        return _double(state, seat, action)
    if action != "pass":
        return _play_cards(state, seat, action)
    if state.to_beat is None:
        raise refusal("must_play")
    state.plays[seat] = []
    state.to_act = _NEXT[seat]
    if state.to_act[0] == state.last_player:
        state.to_beat = state.last_player = None
    return [{"t": "pass", "seat": seat}]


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
    hand, held = state.hands[seat], state.held[seat]
    play, cards = check(action, hand, held, state.to_beat, state.preset.types)
    if cards is None:
        cards = take(hand, held, play.groups)
    else:
        hand[:] = [card for card in hand if card not in cards]
    state.held[seat] = held - play.counts
    if state.to_beat is None:
        state.plays = [None, None, None]
    state.plays[seat] = cards
    state.plays_made[seat] += 1
    if play.explosive and state.preset.teams:
        state.bombs += 1
    event: Event = {"t": "play", "seat": seat, "type": play.type, "cards": cards}
    if not hand:
        return [event, _finish(state, seat)]
    state.to_beat, state.last_player, state.to_act = play, seat, _NEXT[seat]
    return [event]


def _finish(state: State, winner: int) -> Event:
    state.result = result = settle(state, winner)
    state.phase, state.to_act = "over", ()
    state.to_beat = state.last_player = None
    return {"t": "end", "winner": winner, "spring": result["spring"], "scores": result["scores"]}
