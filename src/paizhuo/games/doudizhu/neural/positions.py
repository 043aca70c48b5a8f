"""Many games played in step: the same seat is to act in all of them."""

from dataclasses import dataclass, replace
from itertools import chain, count
from typing import NamedTuple, Self, get_args

import numpy as np
from numpy.typing import NDArray

from paizhuo.games.doudizhu.cards import RANKS, counts_of
from paizhuo.games.doudizhu.moves import answers, leads
from paizhuo.games.doudizhu.neural.bits import Ints
from paizhuo.games.doudizhu.neural.hands import CARDS, split
from paizhuo.games.doudizhu.plays import Play, read
from paizhuo.games.doudizhu.presets import Preset
from paizhuo.games.doudizhu.wire import PlayType

PASS = 0  # the number of a pass, and of the play to beat when there is none

# A seat's rows, after the four of its hand's split.
PLAYED = 4  # all its cards so far
LATEST = 5  # the cards of its latest play
LET_GO = 6  # the marks of the opponents' plays that it has passed on
KITTY = 7
CARELESS = 8  # 1 if it picks almost at random among the few most likely plays
SEAT_ROWS = 9

# A role is the landlord, the peasant after, the peasant before, or anyone in a game without teams.
# For each: whether two seats, counted from the one to act, win together.
ALLIES = np.array(
    [np.equal.outer(sides, sides) for sides in ((0, 1, 1), (1, 1, 0), (1, 0, 1), (0, 1, 2))],
    np.float32,
)

_TYPES: tuple[PlayType, ...] = get_args(PlayType)
_MARK_LANES = {"single": 0, "pair": 1, "trio": 2, "trio_single": 2, "trio_pair": 2, "straight": 3}


class _Catalogue(dict[str, int]):
    """Numbers the plays as they turn up, since reading all of them would delay the first move."""

    def __init__(self) -> None:
        super().__init__({"pass": PASS})
        self._numbers = count(1)
        self.plays: dict[int, Play] = {}
        self.texts = {PASS: "pass"}
        self._facts = np.zeros((7, 1 << 15), np.int64)
        self.cards, self.words, self.marks, self.higher, self.width, self.length, self.size = (
            self._facts
        )

    def __missing__(self, text: str) -> int:
        number, play = next(self._numbers), read(text)
        mark = 1 << 4 * play.rank + _MARK_LANES[play.type] if play.type in _MARK_LANES else 0
        rank_bar, length_bar = (2 << play.rank) - 1, (1 << min(play.length - 1, 8)) - 1
        word = rank_bar | length_bar << 15 | 1 << 23 + _TYPES.index(play.type)  # 37 bits
        higher = counts_of(RANKS[play.rank + 1 : 12 if play.length > 1 else None])
        self._facts[:, number] = play.counts, word, mark, higher, play.width, play.length, play.size
        self.plays[number], self.texts[number], self[text] = play, text, number
        return number


PLAYS = _Catalogue()


class Moves(NamedTuple):
    """Plays in some of the games, in the order of the games."""

    game: Ints
    play: Ints
    left: Ints  # the split of the hand that each leaves

    def take(self, rows: Ints) -> "Moves":
        return Moves(self.game[rows], self.play[rows], self.left.take(rows, 1))


@dataclass(frozen=True)
class Positions:
    preset: Preset
    turn: int  # counted from the landlord, if there is one
    seats: tuple[Ints, ...]  # from the one to act; each has SEAT_ROWS rows and a column a game
    to_beat: Ints
    passes: Ints  # since that play

    @classmethod
    def dealt(cls, preset: Preset, hands: Ints, kitty: Ints) -> Self:
        """Before the first lead. `hands` has a row a seat, the leader's first."""
        seats = np.zeros((3, SEAT_ROWS, len(kitty)), np.int64)
        seats[:, :PLAYED] = split(hands.ravel()).reshape(-1, *hands.shape).swapaxes(0, 1)
        seats[0, KITTY] = kitty
        return cls(preset, 0, tuple(seats), np.zeros_like(kitty), np.zeros_like(kitty))

    def __len__(self) -> int:
        return len(self.to_beat)

    @property
    def role(self) -> int:
        return self.turn if self.preset.teams else 3

    @property
    def over(self) -> NDArray[np.bool_]:
        """Where the seat that has just acted went out."""
        return np.asarray(self.seats[2][CARDS] == 0)

    def take(self, games: Ints) -> Self:
        seats = tuple(seat.take(games, 1) for seat in self.seats)
        return replace(self, seats=seats, to_beat=self.to_beat[games], passes=self.passes[games])

    def moves(self) -> Moves:
        """The legal plays, but where one empties the hand, only that one."""
        hands, types, plays = self.seats[0][CARDS], self.preset.types, PLAYS.plays
        legal = [
            answers(hand, plays[to_beat]) if to_beat else leads(hand, types)
            for hand, to_beat in zip(hands.tolist(), self.to_beat.tolist(), strict=True)
        ]
        game = np.repeat(np.arange(len(self)), list(map(len, legal)))
        play = np.fromiter(map(PLAYS.__getitem__, chain.from_iterable(legal)), np.int64, len(game))
        left = hands[game] - PLAYS.cards[play]
        keep = (left == 0) | (np.bincount(game[left == 0], minlength=len(self)) == 0)[game]
        return Moves(game[keep], play[keep], split(left[keep]))

    def after(self, moves: Moves) -> Self:
        """One position for each of the moves."""
        before = self.take(moves.game)
        seat, passed, cards = before.seats[0], moves.play == PASS, PLAYS.cards[moves.play]
        seat[:PLAYED] = moves.left
        seat[PLAYED] += cards
        seat[LATEST] = np.where(passed, seat[LATEST], cards)
        opposed = ALLIES[self.role, 0, 2 - before.passes] == 0
        seat[LET_GO] |= PLAYS.marks[before.to_beat] * (passed & opposed)
        passes = passed * (1 - before.passes)
        return replace(
            self,
            turn=(self.turn + 1) % 3,
            seats=(*before.seats[1:], seat),
            to_beat=moves.play + before.to_beat * passes,
            passes=passes,
        )
