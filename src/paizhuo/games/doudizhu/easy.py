"""The `easy` bot."""

from random import Random

from paizhuo.games.doudizhu.cards import TWO, counts_of, rank_of
from paizhuo.games.doudizhu.plays import Play, read
from paizhuo.games.doudizhu.views import Knowledge


class Easy:
    """A beginner, who gets rid of the lowest cards, plans nothing and often forgets a partner."""

    def choose(self, seen: Knowledge, rng: Random) -> str:
        view = seen.view
        if view["phase"] != "play":
            high_cards = sum(rank_of(card) >= TWO for card in view["hand"])
            keen = high_cards >= 3 + (view["phase"] == "double" or view["base"] > 1)
            return seen.legal[0] if keen else "pass"

        held = counts_of(view["hand"])
        plays = {action: read(action) for action in seen.legal if action != "pass"}
        for action, play in plays.items():
            if play.counts == held:
                return action

        def broken(play: Play) -> int:
            return sum(held >> 4 * rank & 15 != count for rank, count in play.groups)

        if view["to_beat"] is None:
            return min(plays, key=lambda action: _lead_order(plays[action], broken(plays[action])))
        partner = view["landlord"] not in (None, seen.seat, view["to_beat"])
        if not plays or (partner and rng.random() < 0.6):
            return "pass"
        action = min(plays, key=lambda action: (plays[action].explosive, broken(plays[action])))
        return "pass" if plays[action].explosive and (partner or rng.random() < 0.6) else action


def _lead_order(play: Play, broken: int) -> tuple[bool, int, int]:
    """The longest play with the lowest card, less what it breaks up; fours are kept."""
    uses_four = any(count == 4 for _, count in play.groups)
    return uses_four or play.explosive, play.groups[0][0], broken - play.size
