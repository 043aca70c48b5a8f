"""Where each game's cards are, read from its state rather than from its views."""

import re

from msgspec.json import encode

_WORD = re.compile(rb"\w+")


def words(frame):
    return set(_WORD.findall(frame))


def conserved(match):
    state = match.state
    cards = [card for hand in state.hands for card in hand]
    if match.game.name == "doudizhu":
        cards += [card for event in match.events if event["t"] == "play" for card in event["cards"]]
        cards += state.kitty if state.landlord is None else []
        return sorted(cards) == sorted(state.preset.deck)
    if state.stage in ("pick", "draft"):
        return not cards
    cards += [*state.pool, *state.deck, *state.tables.cards[0], *state.tables.cards[1]]
    if state.take and state.phase != "ban":
        cards += [slot.card for slot in state.take.slots]
    return sorted(state.catalog.base[card] for card in cards) == sorted(match.content.data["cards"])


def secrets(match, seat):
    """The words that no frame to the seat may have, unless a public event has had them."""
    if not match.to_act:
        return set()
    state = match.state
    hidden = {card for other, hand in enumerate(state.hands) if other != seat for card in hand}
    if match.game.name == "doudizhu":
        hidden.update(state.kitty if state.landlord is None else [])
    else:
        hidden.update(state.deck)
        if seat is not None:
            hidden.difference_update(state.revealed[seat], state.picks[seat].values())
    return {word.encode() for word in (*hidden, match.secret.hex())}


def leaked(match, seat, frame):
    found = secrets(match, seat).intersection(_WORD.findall(frame))
    return found and found - words(encode(match.events))
