"""A catalog as matrices, for playing many matches at once."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from paizhuo.games.qianqiuxi.catalog import Catalog
from paizhuo.games.qianqiuxi.master.arrays import Floats, zeros
from paizhuo.games.qianqiuxi.wire import Skill

ACTIVE = ("swap", "copy", "ban", "deal")  # the skills that playouts use when a card lands
UNIT = 3.5  # in what the mean card is sought for
DEAL_ODDS = {"sure": 1.0, "half": 0.5}


class Board:
    """A *term* is a set of cards that scores when it lies on one table: a combo, or the holder of
    a card bonus with the card that it names. Shapes are given in cards, rares and terms.
    """

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.cards = cards = sorted(catalog.cards, key=catalog.season.__getitem__)
        self.card = {face: cards.index(base) for face, base in catalog.base.items()}
        self.rare = {rare: row for row, rare in enumerate(catalog.rares)}
        self.base = np.array([self.card[rare] for rare in self.rare], np.intp)
        self.faces: Floats = np.eye(len(cards), dtype=np.float32)[
            :, self.base
        ].copy()  # cards × rares

        _, firsts, self.season = np.unique(
            [catalog.season[card] for card in cards], return_index=True, return_inverse=True
        )
        self.seasons = list(map(slice, firsts, [*firsts[1:], None]))
        self.in_season = np.eye(len(firsts), dtype=np.float32)[:, self.season].copy()

        self._terms = {mask: row for row, mask in enumerate(sorted(self._term_masks()))}
        self.members = zeros(len(self._terms), len(cards))
        for mask, row in self._terms.items():
            self.members[row] = [bool(mask & catalog.bit[card]) for card in cards]
        self.sizes = self.members.sum(1, keepdims=True)
        self.worth = zeros(len(self._terms), 1)
        for combo in sorted({combo for card in cards for combo in catalog.combos[card]}):
            self.worth[self._terms[combo.mask]] += combo.points
        self.points = np.array([[catalog.points[card]] for card in cards], np.float32)

        gained = [catalog.points[rare] - catalog.points[catalog.base[rare]] for rare in self.rare]
        self.extra = self.faces * np.array(gained, np.float32)  # above the common face's points
        self.sturdy = 1 - self.of_rares(catalog.fragile)[:, None]
        self.bonus = zeros(len(self._terms), len(self.rare))
        self.deals = zeros(len(cards), len(self.rare))
        self.kinds = zeros(len(ACTIVE), len(self.rare))
        self.bans = zeros(len(self.rare), len(self.rare))  # target × holder
        self.named_bans = zeros(len(self.rare), len(self.rare))
        for rare, column in self.rare.items():
            skills = catalog.skills[rare]
            self.bonus[:, column] = self.bonus_of(rare, skills)
            self.deals[:, column] = self.deal_odds(skills)
            self.kinds[:, column] = [any(s["kind"] == kind for s in skills) for kind in ACTIVE]
            for skill in skills:
                if skill["kind"] == "ban":
                    self.bans[:, column] += self.of_cards(skill["cards"] or cards)[self.base]
                elif skill["kind"] == "named_ban":
                    self.named_bans[:, column] += self.of_cards([skill["card"]])[self.base]

        self.sought = self.members.T @ (self.worth / self.sizes**2)  # roughly, in points
        # Values are learned in this unit, some ten points, so that they suit any pack's scale.
        self.unit = max(float(UNIT * self.sought.mean() + self.points.std()), 1)
        self.shares = self.members.T / np.float32(self.unit)
        # A card's face as a number, 0 if common, and what a rare of each number brings.
        self.numbered = self.faces * np.array(range(1, len(self.rare) + 1), np.float32)
        looks = np.vstack([self.extra.sum(0) / self.unit, self.kinds])
        self.looks = np.pad(looks, ((0, 0), (1, 0)))

    def of_cards(self, faces: Iterable[str]) -> Floats:
        """1 for each of these cards that is in play."""
        marks = zeros(len(self.cards))
        marks[[self.card[face] for face in faces if face in self.card]] = 1
        return marks

    def of_rares(self, faces: Iterable[str]) -> Floats:
        """1 for each of these faces that is rare."""
        marks = zeros(len(self.rare))
        marks[[self.rare[face] for face in faces if face in self.rare]] = 1
        return marks

    def bonus_of(self, holder: str, skills: Iterable[Skill]) -> Floats:
        """What the skills add to each term."""
        bonus, catalog = zeros(len(self._terms)), self.catalog
        for skill in skills:
            if skill["kind"] == "card_bonus" and skill["card"] in self.card:
                bonus[self._terms[catalog.mask([holder, skill["card"]])]] += skill["points"]
            elif skill["kind"] == "combo_bonus":
                for combo in catalog.combos[holder]:
                    if skill["combo"] in (None, combo.id):
                        bonus[self._terms[combo.mask]] += skill["points"]
        return bonus

    def deal_odds(self, skills: Iterable[Skill]) -> Floats:
        """For each card, the odds that the skills ask for it."""
        odds = zeros(len(self.cards))
        for skill in skills:
            if skill["kind"] == "deal":
                odds = np.maximum(odds, self.of_cards(skill["cards"]) * DEAL_ODDS[skill["mode"]])
        return odds

    def _term_masks(self) -> set[int]:
        catalog = self.catalog
        held = [(rare, skill) for rare in self.rare for skill in catalog.skills[rare]]
        copiers = [rare for rare, skill in held if skill["kind"] == "copy"]
        return {combo.mask for card in self.cards for combo in catalog.combos[card]} | {
            catalog.mask([holder, skill["card"]])
            for rare, skill in held
            if skill["kind"] == "card_bonus" and skill["card"] in self.card
            for holder in (rare, *copiers)
        }


@lru_cache(maxsize=32)
def board_of(catalog: Catalog) -> Board:
    return Board(catalog)
