"""Reading an action that names cards, and saying why one is refused."""

from collections.abc import Collection

from paizhuo.engine import IllegalAction, MalformedAction
from paizhuo.games.doudizhu.bidding import BIDS
from paizhuo.games.doudizhu.cards import (
    PLACE,
    RANKS,
    Counts,
    holds,
    in_order,
    lowest_suits,
    ranks_of,
)
from paizhuo.games.doudizhu.plays import Play, read
from paizhuo.games.doudizhu.wire import PlayType, RefusalCode

# Fixed words, so that a refusal can tell nothing about where a card is.
_WORDS: dict[RefusalCode, str] = {
    "wrong_phase": "That action belongs to another phase of the game.",
    "bad_bid": "That bid is not open to you.",
    "must_play": "You lead, so you cannot pass.",
    "not_a_play": "Those cards are not a play.",
    "not_in_hand": "You do not hold all of those cards.",
    "wrong_type": "Follow with the same type and number of cards, or with a bomb.",
    "too_low": "That does not beat the last play.",
}


def refusal(code: RefusalCode) -> IllegalAction:
    return IllegalAction(_WORDS[code], code)


def misplaced(action: str) -> IllegalAction:
    """The refusal for text that is no action of the present phase."""
    if action in BIDS or action == "double" or _is_ranks(action) or _named_cards(action):
        return refusal("wrong_phase")
    return MalformedAction('An action is a word such as "pass", or cards: "334455", "3s 3h".')


def _is_ranks(action: str) -> bool:
    return action != "" and action.strip(RANKS) == ""


def _named_cards(action: str) -> list[str] | None:
    cards = action.split(" ")
    return in_order(cards) if len(PLACE.keys() & cards) == len(cards) else None


def parse(action: str, types: Collection[PlayType]) -> tuple[Play, list[str] | None]:
    """The play that the text means, and its cards if it names them."""
    if _is_ranks(action):
        ranks, cards = action, None
    elif cards := _named_cards(action):
        ranks = ranks_of(cards)
    else:
        raise misplaced(action)
    try:
        play = read(ranks)
    except ValueError:
        raise refusal("not_a_play") from None
    if play.type not in types:
        raise refusal("not_a_play")
    return play, cards


def check(
    play: Play, named: list[str] | None, hand: list[str], held: Counts, to_beat: Play | None
) -> list[str]:
    """The cards that would leave the hand, if the seat may make this play."""
    if not (holds(held, play.counts) if named is None else set(named).issubset(hand)):
        raise refusal("not_in_hand")
    if to_beat is not None and not play.beats(to_beat):
        raise refusal("too_low" if play.explosive or play.matches(to_beat) else "wrong_type")
    return named or lowest_suits(hand, play.groups)
