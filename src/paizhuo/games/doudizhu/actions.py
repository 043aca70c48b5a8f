"""Reading an action that names cards, and saying why one is refused."""

from collections.abc import Collection

from paizhuo.engine import IllegalAction, MalformedAction
from paizhuo.games.doudizhu.bidding import BIDS
from paizhuo.games.doudizhu.cards import (
    DECK,
    PLACE,
    RANKS,
    Counts,
    counts_of,
    holds,
    in_order,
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
    is_cards = (action and not action.strip(RANKS)) or _named_cards(action)
    if is_cards or action in BIDS or action == "double":
        return refusal("wrong_phase")
    return MalformedAction('An action is a word such as "pass", or cards: "334455", "3s 3h".')


def _named_cards(action: str) -> list[str] | None:
    cards = action.split(" ")
    return in_order(cards) if len(PLACE.keys() & cards) == len(cards) else None


def check(
    action: str, hand: list[str], held: Counts, to_beat: Play | None, types: Collection[PlayType]
) -> tuple[Play, list[str] | None]:
    """The play that the text means and its cards if it names them; or a refusal."""
    named = None
    if action.strip(RANKS) or not action:
        named = _named_cards(action)
        if named is None:
            raise misplaced(action)
        action = ranks_of(named)
    try:
        play = read(action)
    except ValueError:
        raise refusal("not_a_play") from None
    if play.type not in types:
        raise refusal("not_a_play")
    if not (holds(held, play.counts) if named is None else set(named).issubset(hand)):
        raise refusal("not_in_hand")
    if to_beat is not None and not play.beats(to_beat):
        comparable = play.explosive or (play.type, play.size) == (to_beat.type, to_beat.size)
        raise refusal("too_low" if comparable else "wrong_type")
    return play, named


def type_of(action: str, types: Collection[PlayType]) -> PlayType | None:
    """What the text is as a play, whoever holds the cards."""
    try:
        return check(action, list(DECK), counts_of(DECK), None, types)[0].type
    except IllegalAction:
        return None
