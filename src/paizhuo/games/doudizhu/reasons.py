"""What an action achieves, in Chinese and English, from facts that the seat can see."""

from typing import TypeAlias

from paizhuo.games.doudizhu.cards import RANKS, counts_of, holds
from paizhuo.games.doudizhu.moves import replies
from paizhuo.games.doudizhu.plays import SHAPES, Play, read
from paizhuo.games.doudizhu.presets import PRESETS
from paizhuo.games.doudizhu.split import Splitter
from paizhuo.games.doudizhu.views import Knowledge, partner_of, play_to_beat, unseen

Words: TypeAlias = tuple[str, str]

_HIGH = RANKS.index("K")
_LOW = RANKS.index("9")
_NEARLY_OUT = 3  # cards


def reason(seen: Knowledge, action: str) -> Words:
    view = seen.view
    if view["phase"] == "bid":
        return _bid(action, contested=view["base"] > 0)
    if view["phase"] == "double":
        if action == "double":
            return "赢面较大，值得加倍。", "Your side is likely to win, so raise the stake."
        return "把握不大，不加倍。", "A win is not likely enough to raise the stake."
    table = _Table(seen)
    if action == "pass":
        return table.passing()
    return table.playing(read(action))


def _bid(action: str, contested: bool) -> Words:
    if action == "pass":
        if contested:
            return "不必再争，当农民更划算。", "This hand should score better as a peasant."
        return "这手牌当地主没把握，不叫。", "This hand is too risky for a landlord."
    if action in ("bid 3", "rob"):
        return "牌力够强，值得争地主。", "This hand is strong enough to fight for the kitty."
    return "这手牌可以试试当地主。", "This hand is worth a try as landlord."


class _Table:
    def __init__(self, seen: Knowledge) -> None:
        view, seat = seen.view, seen.seat
        self.seen, self.counts, self.last = seen, view["counts"], view["to_beat"]
        self.hand = counts_of(view["hand"])
        self.splitter = Splitter(self.hand, PRESETS[seen.options["preset"]])
        self.next = (seat + 1) % 3
        self.partner = partner_of(seen)
        self.rivals = [self.counts[s] for s in range(3) if s not in (seat, self.partner)]

    def passing(self) -> Words:
        answers = [read(action) for action in self.seen.legal if action != "pass"]
        if not answers:
            return "要不起，只能不出。", "Nothing in your hand beats it."
        if self.last == self.partner:
            return "这是队友的牌，让队友走。", "Your partner holds the trick, so let it stand."
        plain = [play for play in answers if not play.explosive]
        if not plain and min(self.rivals) <= _NEARLY_OUT:
            return "炸了也难赢，别再翻倍。", "A bomb would probably only double the loss."
        if not plain:
            return "炸弹留到关键时候。", "Save the bomb for when it counts."
        if min(self.rivals) <= _NEARLY_OUT:
            return "压了也很难拦住对手。", "Beating it is unlikely to stop the opponent."
        if all(map(self._breaks, plain)):
            return "要压就得拆牌，不划算。", "Beating it would break up your hand."
        if self.next == self.partner:
            return "先不出，交给队友去管。", "Leave this one to your partner."
        return "先忍一手，好牌留到后面。", "Hold back, and keep your answers for later."

    def playing(self, play: Play) -> Words:
        if play.counts == self.hand:
            return "一手出完，直接获胜。", "This empties your hand and wins."
        if play.explosive and self.last is None:
            return "先出炸弹，接着再出剩下的牌。", "Bomb now, and lead again with what is left."
        if play.explosive:
            return "炸下去，把出牌权拿到手。", "Bomb now to take control of the lead."
        higher = [*map(read, replies(counts_of(unseen(self.seen)), play))]
        possible = [answer for answer in higher if answer.size <= max(self.rivals)]
        if not possible:
            return "对手压不住这手牌。", "No opponent can beat this."
        if all(answer.explosive for answer in possible):
            return "除了炸弹，对手压不住这手牌。", "No opponent can beat this without a bomb."
        if self.next == self.partner and self.counts[self.next] == play.size <= 2:
            if self.last is not None and play.rank > _LOW:
                return "先争出牌权，再送队友。", "Fight for the lead, then feed your partner."
            return "队友快出完了，送一手。", "Your partner is nearly out and may finish on this."
        if self.last is None and min(self.rivals) == play.size == 1:
            return (
                "对手只剩一张，只能赌对方压不住。",
                "An opponent has one card left. Hope that it is lower.",
            )
        if self.counts[self.seen.seat] == play.size + 1:
            return "出完这手，就只剩一张了。", "After this you have one card left."
        return self._following(play) if play_to_beat(self.seen.view) else self._leading(play)

    def _leading(self, play: Play) -> Words:
        if min(self.rivals) < min(play.size, 3):
            return (
                "对手快出完了，出对方接不了的牌型。",
                "An opponent is nearly out, and has too few cards to follow.",
            )
        if play.length > 1:
            return (
                f"一次走掉 {play.size} 张，别人不好接。",
                f"It sheds {play.size} cards and is hard to follow.",
            )
        if SHAPES[play.type].kickers:
            loose = self.splitter.best.loose
            if any(loose >> 4 * rank & 15 != count for rank, count in play.groups):
                return (
                    "拆牌来带，一手多走几张。",
                    "It is worth breaking up cards to shed more at once.",
                )
            return "顺便把零牌带走。", "It takes spare cards along as kickers."
        if play.rank >= _HIGH:
            return (
                "先出大牌，逼对手用掉更大的。",
                "A high lead draws out the opponents' best cards.",
            )
        if self._breaks(play):
            return (
                "拆开来出，换一种牌型试探。",
                "Splitting these cards changes what the others must follow.",
            )
        return "趁有出牌权，先走掉不好出的牌。", "Use the lead to shed what is hard to play later."

    def _following(self, play: Play) -> Words:
        assert self.last is not None
        if self.last == self.partner:
            if play.rank >= _HIGH:
                return (
                    "接过队友的牌，不让地主轻松过牌。",
                    "Top your partner so that the landlord cannot get in cheaply.",
                )
            return "顺着队友的牌走掉一手。", "Shed a play of your own on your partner's."
        if self.counts[self.last] <= 2:
            return "对手快出完了，必须拦住。", "An opponent is nearly out and has to be stopped."
        if self.partner is not None and self.next != self.partner and play.rank >= _HIGH:
            return (
                "顶住地主，不让小牌过去。",
                "Play high so that the landlord cannot shed a low card.",
            )
        if self._breaks(play):
            return (
                "拆牌也要压，不能让对手一直出。",
                "It is worth breaking up cards to contest the lead.",
            )
        if play.rank >= _HIGH:
            return "用大牌争出牌权。", "Spend a high card to fight for the lead."
        return "顺手过牌，不伤牌型。", "It sheds cards without breaking up your hand."

    def _breaks(self, play: Play) -> bool:
        """Whether the play's body is no whole part of the best split."""
        best = self.splitter.best
        if play.length > 1:
            return not any(holds(play.counts, counts_of(chain)) for chain in best.chains)
        return best.loose >> 4 * play.rank & 15 != play.width
