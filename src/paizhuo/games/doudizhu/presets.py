"""The cards and the types of play that each preset uses."""

from dataclasses import dataclass
from typing import get_args

from paizhuo.games.doudizhu.cards import DECK, SUITED
from paizhuo.games.doudizhu.wire import PlayType


@dataclass(frozen=True, slots=True)
class Preset:
    deck: tuple[str, ...]
    types: frozenset[PlayType]
    teams: bool  # a landlord against two peasants (农民), with bidding and multipliers

    def __deepcopy__(self, memo: object) -> "Preset":
        return self  # a constant, which a search that copies positions need not copy


_SIMPLE_TYPES: tuple[PlayType, ...] = (
    "single",
    "pair",
    "trio",
    "trio_single",
    "trio_pair",
    "straight",
    "pair_straight",
    "bomb",
)
PRESETS: dict[object, Preset] = {
    "classic": Preset(DECK, frozenset(get_args(PlayType)), teams=True),
    "simple": Preset(SUITED, frozenset(_SIMPLE_TYPES), teams=False),
}
