"""The net. It knows no card by name: each card learns of the others through terms and seasons.

Several times over, it guesses how likely each card is to end on either table. A term is as likely
as all its members together, and a card is worth what its terms would gain by it.

Arrays are cards (or terms, rares, seasons) × positions × features. The arithmetic uses only what
NumPy and PyTorch share, so training runs this same code.
"""

from collections.abc import Callable, Sequence
from types import ModuleType
from typing import NamedTuple, TypeAlias

from paizhuo.games.qianqiuxi.master import sight
from paizhuo.games.qianqiuxi.master.board import Array, Matrices

Layer: TypeAlias = Callable[[str, Array, int], Array]  # linear: its name, inputs and output width
Dot: TypeAlias = Callable[[Array, Array], Array]  # the product of two matrices

BLOCKS = 3
WIDTH, CONTEXT = 64, 128  # of a card, and of a season or the whole
GUESSES = 8  # for each table, at a card's odds of ending there
PEAKS = 16  # features of which a season gets roughly the highest, besides the sum
FORESIGHTS = 4  # what three kinds of luck would bring, then the log-odds that the rival holds it
MARGIN = 0.1  # the part of an outcome that goes by the lead, so that a decided match is played well


class Thought(NamedTuple):
    value: Array  # by position: the log-odds of winning
    scores: Array  # positions × cards: what an action gains in log-odds by naming the card
    foresight: Array  # positions × FORESIGHTS × cards


class Net:
    def __init__(
        self, xp: ModuleType, layer: Layer, dot: Dot, board: Matrices, rows: Array
    ) -> None:
        """`xp` is NumPy or PyTorch, and `rows` are rows of `Sight`, as floats."""
        self.xp, self.layer, self.dot, self.board = xp, layer, dot, board
        parts = sight.layout(len(board.faces), len(board.traits), len(board.worth))
        self.seen = seen = {name: rows[:, part].T for name, part in parts.items()}
        self.places = [xp.ones_like(seen["place"]) * (seen["place"] == n) for n in sight.PLACES]
        self.phases = [
            xp.ones_like(seen["phase"]) * (seen["phase"] == n) for n in range(len(sight.PHASES))
        ]
        may_be = board.faces.T @ (1 - seen["settled"])
        secret = may_be * (seen["secret_picks"] / may_be.sum(0).clip(min=1)).clip(max=1)
        # From here on the third axis, where it has two entries, is the seat's and the rival's.
        self.rares = xp.stack([seen["own"], seen["theirs"] + secret], -1)
        self.live = self.rares * (1 - seen["disabled"])[..., None]
        copied = xp.stack([seen[part] for part in sight.BY_TERM], -1) / board.unit
        self.worth = board.worth[..., None] + copied + self._mix(board.bonus, self.live)
        self.points = board.points[..., None] + self._mix(board.extra, self.rares)

    def think(self) -> Thought:
        xp, layer, seasons = self.xp, self.layer, self.board.seasons
        card = layer("card", self._cards(), WIDTH)
        season, whole = layer("season", self._seasons(), CONTEXT), self._whole()
        whole = layer("whole", whole, CONTEXT)
        for n in range(BLOCKS):
            gains, totals = self._expect(layer(f"odds{n}", card, 2 * GUESSES))
            hidden = layer(f"card{n}a", self._join([card, gains]), WIDTH)
            hidden = _relu(hidden + self._mix(seasons.T, layer(f"down{n}", season + whole, WIDTH)))
            card = card + layer(f"card{n}b", hidden, WIDTH)
            peaks = xp.sqrt(self._mix(seasons, hidden[..., :PEAKS] ** 4) + 0.01)
            told = self._join([season + whole, self._mix(seasons, hidden) / 8, xp.sqrt(peaks)])
            season = season + self._pair(f"season{n}", told)
            whole = whole + self._pair(f"whole{n}", self._join([whole, season.mean(0), totals]))

        hidden = layer("last", self._join([card, gains]), WIDTH)
        hidden = _relu(hidden + self._mix(seasons.T, layer("down", season + whole, WIDTH)))
        # A point counts for more as the end nears.
        value, *scales = layer("value_out", whole, 3).T
        lead = layer("lead_out", totals, 1)[:, 0]
        heads = layer("card_out", self._join([hidden, gains]), len(self.phases) + FORESIGHTS)
        heads = heads * xp.exp(scales[0].clip(-3, 3))[:, None]
        _, play, *others = self.phases
        uses = xp.stack([play * self.places[sight.POOL], play * self.places[sight.HAND]], -1)
        scores = (heads[..., :2] * uses).sum(-1)
        scores = scores + (heads[..., 2:-FORESIGHTS] * xp.stack(others, -1)).sum(-1)
        foresight = xp.moveaxis(heads[..., -FORESIGHTS:], 0, -1)
        return Thought(value + lead * xp.exp(scales[1].clip(-3, 3)), scores.T / 2, foresight)

    def _expect(self, guesses: Array) -> tuple[Array, Array]:
        """What each card would gain, and what each table will total, if the guesses are right."""
        xp, board, count = self.xp, self.board, guesses.shape[1]
        tabled = self.places[sight.OWN] - self.places[sight.THEIRS]
        sure = xp.stack([tabled, -tabled], -1) * 5
        guesses = (2 * guesses.reshape(-1, count, 2, GUESSES) + sure[..., None]).clip(-9, 9)
        against = 1 + xp.exp(-guesses)
        odds = xp.exp(-self._mix(board.members, xp.log(against)).clip(max=30))
        worth, points = self.worth[..., None], self.points[..., None]
        expected = odds * worth
        gains = self._mix(board.members.T, expected) * against + points

        unseen = self.places[sight.UNSEEN]
        called = self._mix(board.deals, gains[..., :2] * unseen[..., None, None])
        called = called / (board.deals @ unseen + 0.3)[..., None, None]
        skills = (
            self._join([self._mix(board.bonus.T, odds[..., :2]), called]) * self.live[..., None]
        )
        by_card = self._join([gains / 2, xp.sqrt(gains + 0.02), self._mix(board.faces, skills)])

        totals = expected.sum(0) + (points / against).sum(0)
        spread = xp.sqrt((expected * worth * (1 - odds)).sum(0) + 0.1)
        overall = [(totals[:, 0] - totals[:, 1]) / 4, totals.sum(1) / 30, spread.sum(1) / 8]
        return by_card.reshape(board.faces.shape[0], count, -1), self._join(overall)

    def _cards(self) -> Array:
        xp, seen, board = self.xp, self.seen, self.board
        taken, left = seen["taken"], seen["their_left"]
        recent = (taken != 0) / (11 - left - abs(taken)).clip(min=1)
        planes = [
            *self.places,
            *(seen["waiting"] / 2, seen["waiting"] // 2, seen["swaps"]),
            (seen["offer"] / board.unit).clip(max=8) / 3,
            *(seen["passed"].clip(max=1), seen["passed"].clip(max=6) / 3),
            *(recent, xp.sign(taken), seen["ruled_out"] / left.clip(min=1)),
            board.faces @ seen["disabled"],
        ]
        traits = self.rares[..., None] * board.traits[:, None, None]
        traits = self._mix(board.faces, traits).reshape(*taken.shape, -1)
        return self._join([xp.stack(planes, -1), self.points.clip(-3, 3), traits])

    def _seasons(self) -> Array:
        places, seen = self.places, self.seen
        hidden = places[sight.UNSEEN] / places[sight.UNSEEN].sum(0).clip(min=1) * seen["their_left"]
        possible = hidden * (1 - seen["ruled_out"] / seen["their_left"].clip(min=1))
        planes = [*places[sight.HAND :], hidden, possible, hidden * 0 + (seen["taken"] > 0)]
        counts = self._mix(self.board.seasons, self.xp.stack(planes, -1))
        return self._join([counts / 3, counts.clip(max=1), counts.clip(max=2) / 2])

    def _whole(self) -> Array:
        xp, seen, unseen = self.xp, self.seen, self.places[sight.UNSEEN].sum(0)[None] + 4
        left, lead = seen["own_left"] + seen["their_left"], seen["lead"] / self.board.unit
        singles = [
            *(seen["seat"], *self.phases, seen["season_limit"], seen["secret_picks"] / 7),
            *(left / 10, 2 / (left + 1), 30 / unseen, self.places[sight.POOL].sum(0)[None] / 2 - 4),
            *(xp.tanh(lead * scale) for scale in (0.15, 0.6, 3)),
        ]
        return xp.stack(singles, -1)[0]

    def _mix(self, matrix: Array, array: Array) -> Array:
        """The product along the array's first axis."""
        return self.dot(matrix, array.reshape(len(array), -1)).reshape(-1, *array.shape[1:])

    def _pair(self, name: str, inputs: Array) -> Array:
        return self.layer(f"{name}b", _relu(self.layer(f"{name}a", inputs, CONTEXT)), CONTEXT)

    def _join(self, arrays: Sequence[Array]) -> Array:
        return self.xp.concatenate(arrays, -1)


def _relu(array: Array) -> Array:
    return array.clip(min=0)


def logistic(xp: ModuleType, log_odds: Array) -> Array:
    return (1 + xp.tanh(log_odds / 2)) / 2


def outcome(xp: ModuleType, lead: Array) -> Array:
    """What the net plays for, from 0 to 1, by the final lead in units."""
    return (1 - MARGIN) * (1 + xp.sign(lead)) / 2 + MARGIN * logistic(xp, lead / 3)
