"""The three levels of the original browser game's AI."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from paizhuo.engine import Seen
from paizhuo.games.qianqiuxi.catalog import catalog_of
from paizhuo.games.qianqiuxi.picks import pick_action
from paizhuo.games.qianqiuxi.wire import Event, View

SPOILING = 0.9  # what spoiling the opponent's combo is worth, against building one's own


@dataclass(frozen=True)
class Greedy:
    """Takes the pool card that weighs most, with no look ahead. Ties go to the first card."""

    weighs: bool  # otherwise it takes the first card that it can, and discards at random
    spoils: bool

    def choose(self, seen: Seen[View, Event], rng: Random) -> str:
        view = seen.view
        if picking := view["picking"]:
            catalog = catalog_of(seen.content)
            rares = catalog.one_per_base(picking["choices"], picking["most"], rng.choice)
            return pick_action(rares)
        if view["phase"] != "play" or (view["must_discard"] and not self.weighs):
            return rng.choice(seen.legal)
        if view["must_discard"]:
            return f"discard {min(view['hand'], key=self.weights(seen))}"
        # Takes are listed in the order of the hand, so this keeps each pool card's first match.
        takes = {action.split(" ")[2]: action for action in reversed(seen.legal)}
        pool = [face for face in view["pool"] if face in takes]
        return takes[max(pool, key=self.weights(seen)) if self.weighs else pool[0]]

    def weights(self, seen: Seen[View, Event]) -> Callable[[str], float]:
        """A face's points, plus its share of each combo, even one that these packs lack."""
        catalog = catalog_of(seen.content)
        own, theirs = (catalog.mask(seen.view["tables"][s]) for s in (seen.seat, 1 - seen.seat))

        def weight(face: str) -> float:
            total: float = catalog.points[face]
            for combo in (*catalog.combos[face], *catalog.outside_combos[face]):
                held, lost = (combo.mask & own).bit_count(), (combo.mask & theirs).bit_count()
                if not lost:
                    total += combo.points / (len(combo.members) - held)
                elif self.spoils and not held:
                    total += SPOILING * combo.points / (len(combo.members) - lost + 1)
            return round(total, 9)  # so that equal sums tie, whatever their order

        return weight


BOTS = {
    "easy": Greedy(weighs=False, spoils=False),  # 炤
    "normal": Greedy(weighs=True, spoils=False),  # 洛
    "hard": Greedy(weighs=True, spoils=True),  # 危
}
