"""Briscola, the Italian trick-taking game, for two."""

from dataclasses import dataclass
from random import Random

from paizhuo import Chance, Content, Game, IllegalAction, Json, Options, Seen

RANKS = "24567JQK3A"  # weakest first
POINTS = {"A": 11, "3": 10, "K": 4, "Q": 3, "J": 2}
CARDS = [rank + suit for suit in "♠♥♣♦" for rank in RANKS]
WORDS = {
    "tagline": ("三张手牌，抢到六十一分", "Three cards in hand, 61 points to win"),
    "rules": (
        "每人出一张为一墩，不必跟花色。将牌最大；没有将牌时，首出花色里大的赢。\n"
        "从大到小：A（11 分）、3（10 分）、K（4 分）、Q（3 分）、J（2 分）、7、6、5、4、2。\n"
        "赢家先摸牌、先出牌，翻开的将牌最后摸。全副 120 分，分多的获胜。",
        "Each plays any one card. The higher trump wins, or else the higher of the suit led.\n"
        "From the top: A (11 points), 3 (10), K (4), Q (3), J (2), 7, 6, 5, 4, 2.\n"
        "The winner draws and leads. The face-up trump is drawn last. Take most of the 120 points.",
    ),
    "last_trick": ("上一墩", "Last trick"),
    "wins": ("赢下一墩", "wins the trick"),
}


@dataclass
class State:
    hands: list[list[str]]
    deck: list[str]  # drawn from the end; the trump lies at the bottom
    trump: str
    played: list[str]
    points: list[int]
    turn: int


def beats(card: str, led: str, trump: str) -> bool:
    if card[1] == led[1]:
        return RANKS.index(card[0]) > RANKS.index(led[0])
    return card[1] == trump[1]


class Briscola(Game[State, Json, Json]):
    name = "briscola"
    title = ("布里斯科拉", "Briscola")
    seats = 2
    words = WORDS

    def start(
        self, options: Options, content: Content, setups: Json, chance: Chance
    ) -> tuple[State, list[Json]]:
        cards = chance.sample(CARDS, len(CARDS), "deal")
        return State([cards[:3], cards[3:6]], cards[6:], cards[6], [], [0, 0], 0), []

    def to_act(self, state: State) -> tuple[int, ...]:
        return (state.turn,) if state.hands[state.turn] else ()

    def legal(self, state: State, seat: int) -> list[str]:
        return list(state.hands[seat])

    def play(self, state: State, seat: int, action: str, chance: Chance) -> list[Json]:
        if action not in state.hands[seat]:
            raise IllegalAction("Play a card from your hand.")
        state.hands[seat].remove(action)
        state.played.append(action)
        state.turn = 1 - seat
        events = [{"t": "play", "seat": seat, "card": action}]
        if len(state.played) % 2:
            return events
        led = state.played[-2]
        winner = state.turn = seat if beats(action, led, state.trump) else 1 - seat
        points = POINTS.get(led[0], 0) + POINTS.get(action[0], 0)
        state.points[winner] += points
        if state.deck:
            for drawer in (winner, 1 - winner):
                state.hands[drawer].append(state.deck.pop())
        return [*events, {"t": "wins", "seat": winner, "points": points}]

    def view(self, state: State, seat: int | None) -> Json:
        done = len(state.played) // 2 * 2
        return {
            "hand": [] if seat is None else list(state.hands[seat]),
            "hand_sizes": [len(hand) for hand in state.hands],
            "points": list(state.points),
            "trump": [state.trump],
            "deck": len(state.deck),
            "table": state.played[done:],
            "last_trick": state.played[:done][-2:],
            "_turn": state.turn,  # a key that starts with _ is not drawn
        }

    def scores(self, state: State) -> list[int]:
        return list(state.points)

    def sample(self, seen: Seen[Json, Json], rng: Random) -> State:
        view, (trump,) = seen.view, seen.view["trump"]
        played = [event["card"] for event in seen.events if event["t"] == "play"]
        bottom = [trump] if view["deck"] else []
        known = {*view["hand"], *played, *bottom}
        hidden = [card for card in CARDS if card not in known]
        rng.shuffle(hidden)
        size = view["hand_sizes"][1 - seen.seat]
        hands = [hidden[:size]]
        hands.insert(seen.seat, list(view["hand"]))
        deck = bottom + hidden[size:]
        return State(hands, deck, trump, played, list(view["points"]), view["_turn"])
