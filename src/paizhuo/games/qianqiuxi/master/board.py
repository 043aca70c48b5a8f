"""A catalog as matrices, which is all that the net is told of the packs."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from paizhuo.games.qianqiuxi.catalog import Catalog
from paizhuo.games.qianqiuxi.wire import Season, Skill

Floats: TypeAlias = NDArray[np.float32]
Array: TypeAlias = Any  # NumPy's, or in training PyTorch's

UNIT = 3.5  # in what the mean card is sought for
DEAL_ODDS = {"sure": 1.0, "half": 0.5}
KINDS = ("swap", "copy", "ban", "named_ban", "card_bonus", "combo_bonus")
COPIERS = 4  # with terms for the card bonuses that they may copy, or terms could run to thousands
PADDING = 32  # gives the built-in pairs of packs one shape, which training compiles once


class Matrices(NamedTuple):
    """A *term* is a set of cards that scores when it lies on one table: a combo, or the holder of
    a card bonus with the card that it names. Points are in `unit`s.
    """

    unit: Array  # some ten points, and in step with any pack's scale
    seasons: Array  # seasons × cards
    points: Array  # cards × 1
    members: Array  # terms × cards
    worth: Array  # terms × 1
    faces: Array  # cards × rares
    extra: Array  # the same, with the points above the common face's
    bonus: Array  # terms × rares
    deals: Array  # rares × cards: the odds that it calls the card into the pool
    traits: Array  # rares × traits


class Board:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.card = {face: catalog.cards.index(base) for face, base in catalog.base.items()}
        self.rare = {rare: index for index, rare in enumerate(catalog.rares)}
        self._term = {mask: index for index, mask in enumerate(sorted(self._term_masks()))}
        self.cards = len(catalog.cards)
        self.rares, self.terms = (
            (len(each) // PADDING + 1) * PADDING for each in (self.rare, self._term)
        )
        self.matrices = self._matrices()

    def bonus_of(self, holder: str, skills: Iterable[Skill]) -> Floats:
        """The points that the skills add to each term."""
        bonus, catalog = _zeros(self.terms), self.catalog
        for skill in skills:
            if skill["kind"] == "card_bonus" and skill["card"] in self.card:
                if (mask := catalog.mask([holder, skill["card"]])) in self._term:
                    bonus[self._term[mask]] += skill["points"]
            elif skill["kind"] == "combo_bonus":
                for combo in catalog.combos[holder]:
                    if skill["combo"] in (None, combo.id):
                        bonus[self._term[combo.mask]] += skill["points"]
        return bonus

    def _matrices(self) -> Matrices:
        catalog, cards = self.catalog, self.catalog.cards
        seasons = [[catalog.season[card] == each for card in cards] for each in get_args(Season)]
        points = np.array([[catalog.points[card]] for card in cards])
        members, worth = _zeros(self.terms, self.cards), _zeros(self.terms, 1)
        for mask, term in self._term.items():
            members[term] = [bool(mask & catalog.bit[card]) for card in cards]
        for combo in {combo for card in cards for combo in catalog.combos[card]}:
            worth[self._term[combo.mask]] += combo.points

        faces, extra = _zeros(self.cards, self.rares), _zeros(self.cards, self.rares)
        bonus, deals = _zeros(self.terms, self.rares), _zeros(self.rares, self.cards)
        traits = _zeros(self.rares, len(KINDS) + 5)
        for rare, index in self.rare.items():
            card, skills = self.card[rare], catalog.skills[rare]
            faces[card, index], extra[card, index] = 1, catalog.points[rare] - points[card, 0]
            bonus[:, index] = self.bonus_of(rare, skills)
            for skill in skills:
                if skill["kind"] == "deal":
                    called = [self.card[each] for each in skill["cards"] if each in self.card]
                    deals[index, called] = DEAL_ODDS[skill["mode"]]
            traits[index] = [
                *(any(skill["kind"] == kind for skill in skills) for kind in KINDS),
                *(1, rare in catalog.fragile, deals[index].max()),
                any(skill["kind"] == "ban" and not skill["cards"] for skill in skills),
                min(sum(skill["count"] for skill in skills if skill["kind"] == "reveal"), 4) / 2,
            ]

        sought = members.T @ (worth / members.sum(1, keepdims=True).clip(min=1) ** 2)
        unit = max(UNIT * sought.mean() + points.std() + bonus.sum() / self.cards / UNIT**2, 1)
        parts = (unit, seasons, points / unit, members, worth / unit, faces, extra / unit)
        return Matrices(*(np.array(a, np.float32) for a in (*parts, bonus / unit, deals, traits)))

    def _term_masks(self) -> set[int]:
        catalog = self.catalog
        held = [(rare, skill) for rare in self.rare for skill in catalog.skills[rare]]
        copiers = [rare for rare, skill in held if skill["kind"] == "copy"][:COPIERS]
        return {combo.mask for card in catalog.cards for combo in catalog.combos[card]} | {
            catalog.mask([holder, skill["card"]])
            for rare, skill in held
            if skill["kind"] == "card_bonus" and skill["card"] in self.card
            for holder in (rare, *copiers)
        }


@lru_cache(maxsize=32)
def board_of(catalog: Catalog) -> Board:
    return Board(catalog)


def _zeros(*shape: int) -> Floats:
    return np.zeros(shape, np.float32)
