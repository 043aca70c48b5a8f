"""What an action achieves, in Chinese and in English, from the seat's view alone.

The page shows it beside the move, so it does not repeat the cards.
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from paizhuo.engine import Seen
from paizhuo.games.qianqiuxi import wire
from paizhuo.games.qianqiuxi.catalog import Combo, catalog_of
from paizhuo.games.qianqiuxi.previews import previews
from paizhuo.games.qianqiuxi.views import tables_in

Words: TypeAlias = tuple[str, str]

TELLING = ("swap", "copy", "ban", "combo_bonus", "card_bonus", "deal", "named_ban", "reveal")
SKILLS: dict[str, Words] = {
    "swap": ("换走对方一张牌", "swap for an opposing card"),
    "copy": ("复制对方的技能", "copy an opposing skill"),
    "ban": ("禁用对方的加分", "ban an opposing bonus"),
    "deal": ("把指定的牌发进卡池", "call certain cards into the pool"),
    "named_ban": ("克制对方的一张珍稀牌", "shut down one opposing rare"),
    "reveal": ("翻看对方的手牌", "look into the opponent's hand"),
}
LIKELY = 0.35  # roughly the odds of getting any one card that is still out


def reason(seen: Seen[wire.View, wire.Event], action: str) -> Words:
    verb, *faces = action.split(" ")
    teller = _Teller(seen)
    if verb in ("pick", "draft"):
        return teller.picks(faces)
    if verb == "discard":
        return teller.discard(faces[0])
    if verb == "take":
        return teller.take(action, faces[0], faces[1])
    if verb == "swap":
        return teller.swap(action, faces[0])
    return teller.copy(faces[0]) if verb == "copy" else teller.ban(action)


def _how_telling(skill: wire.Skill) -> int:
    return TELLING.index(skill["kind"])


class _Teller:
    def __init__(self, seen: Seen[wire.View, wire.Event]) -> None:
        self.seen, self.view, self.catalog = seen, seen.view, catalog_of(seen.content)
        self.data: wire.Content = seen.content.data
        self.tables = tables_in(self.catalog, self.view)
        mask, cards = self.catalog.mask, self.tables.cards
        self.own = mask([*cards[seen.seat], *self.view["hand"]])
        self.theirs = mask([*cards[1 - seen.seat], *self.view["revealed"]])

    def picks(self, rares: Sequence[str]) -> Words:
        if not rares:
            return "不带珍稀牌，只靠普通牌。", "Plays with common cards alone."
        held = [(rare, skill) for rare in rares for skill in self.catalog.skills[rare]]
        richest = max(rares, key=self.catalog.points.__getitem__)
        rare, skill = min(held, key=lambda each: _how_telling(each[1])) if held else (richest, None)
        (zh, en), points = self._card(rare), self.catalog.points[rare]
        if self.view["phase"] == "draft":  # the move names the card already
            zh, en = "它", "It"
        if skill is None:
            return f"{zh}值 {points} 分。", f"{en} is worth {points} points."
        can = self._ability(skill)
        lead = ("比如", "For one, ") if len(rares) > 1 else ("", "")
        return f"{lead[0]}{zh}可以{can[0]}。", f"{lead[1]}{en} can {can[1]}."

    def discard(self, face: str) -> Words:
        wanted = self._aim(face, self.theirs, self.own & ~self.catalog.bit[face])
        if wanted or not self.view["hand_counts"][1 - self.seen.seat]:
            return "没有同季的牌，换一张再试。", "Nothing matches, so trade this for a new card."
        return "它和对方桌上的牌配不上。", "It fits nothing that the opponent has begun."

    def take(self, action: str, hand: str, pool: str) -> Words:
        shown = previews(self.seen, [action])[0]
        rare = self.catalog.by_base(self.view["picks"]).get(pool, pool)
        if then := shown["then"]:
            skills = [skill["kind"] for skill in self.catalog.skills[hand]]
            zh, en = self._card(hand if then in skills else rare)
            return f"让{zh}{SKILLS[then][0]}。", f"Lets {en} {SKILLS[then][1]}."
        if told := self._achievements(shown, hand, pool):
            return max(told)[1]
        if rare != pool:
            zh, en = self._card(rare)
            return f"拿到手就升级为{zh}。", f"The pool card turns into {en}."
        hopes = [combo for combo in self.catalog.combos[pool] if not combo.mask & self.theirs]
        if hopes and len(self.view["hand"]) > 1:
            zh, en = self._combo(max(hopes, key=lambda c: c.points * LIKELY ** len(c.members)).id)
            return f"日后有望完成{zh}。", f"A start on {en}."
        return f"稳拿 {shown['points']} 分。", f"A plain {shown['points']} points."

    def _achievements(self, shown: wire.Preview, hand: str, pool: str) -> list[tuple[float, Words]]:
        """What a take scores now, what it builds and what it spoils, each with its worth."""
        told: list[tuple[float, Words]] = []
        if shown["combos"]:
            (zh, en), points = self._combos(shown["combos"]), shown["points"]
            words = f"完成{zh}，共得 {points} 分。", f"Completes {en}, for {points} points."
            # Points in hand make a better reason than as many that might have been lost.
            told.append(
                (2 * (points - self.catalog.points[hand] - self.catalog.points[pool]), words)
            )
        aim = self._aim(pool, self.own, self.theirs, shown["combos"])
        if aim and len(self.view["hand"]) > 1:
            words = self._step(aim[1])
            if aim[1].mask & ~self.own == self.catalog.bit[pool]:
                zh, en = self._combo(aim[1].id)
                words = f"配上手里的牌就能完成{zh}。", f"Makes {en} with what is still in hand."
            told.append((aim[0], words))
        aim = self._aim(pool, self.theirs, self.own)
        if aim and self.view["hand_counts"][1 - self.seen.seat]:
            told.append((aim[0], self._denial(aim[1])))
        return told

    def swap(self, action: str, target: str) -> Words:
        shown = previews(self.seen, [action])[0]
        swing, others = shown["points"] - shown["opponent_points"], ~self.catalog.bit[target]
        won = [combo.id for combo in self.catalog.combos[target] if combo.id in shown["combos"]]
        told: list[tuple[float, Words]] = []
        for ids, verbs in (
            (shown["opponent_lost"], ("拆散对方的", "Breaks up")),
            (won, ("完成", "Completes")),
        ):
            if ids:
                zh, en = self._combos(ids)
                words = (
                    f"{verbs[0]}{zh}，净赚 {swing} 分。",
                    f"{verbs[1]} {en}, a swing of {swing} points.",
                )
                worth = sum(self.data["combos"][id]["points"] for id in ids)
                told.append((worth if swing > 0 else -1, words))
        if aim := self._aim(target, self.theirs & others, self.own, shown["opponent_lost"]):
            told.append((aim[0], self._denial(aim[1])))
        if aim := self._aim(target, self.own, self.theirs & others, won):
            told.append((aim[0], self._step(aim[1])))
        plain = "把它换走，对方就少一张可用的牌。", "Leaves the opponent one card less to build on."
        return max([*told, (0, plain)])[1]

    def copy(self, target: str) -> Words:
        assert self.view["choosing"]
        copier, printed = self.view["choosing"]["card"], self.catalog.skills
        gained = [skill for rare in self.tables.copyable(target) for skill in printed[rare]]
        if not (useful := [skill for skill in gained if self._serves(copier, skill)]):
            return "复制这张最不吃亏。", "This is as good a target as any."
        zh, en = self._ability(min(useful, key=_how_telling))
        return f"复制后可以{zh}。", f"Learns to {en}."

    def ban(self, action: str) -> Words:
        if lost := -previews(self.seen, [action])[0]["opponent_points"]:
            return f"对方立刻少 {lost} 分。", f"Costs the opponent {lost} points at once."
        return "它的加分再也不会生效。", "Its bonus can never score."

    def _aim(
        self, face: str, held: int, lost: int, done: Sequence[str] = ()
    ) -> tuple[float, Combo] | None:
        """The card's best combo that `held` has begun, and the points to expect of it."""
        held |= (bit := self.catalog.bit[face])
        return max(
            (
                (combo.points * LIKELY ** (combo.mask & ~held).bit_count(), combo)
                for combo in self.catalog.combos[face]
                if combo.mask & held != bit and not combo.mask & lost and combo.id not in done
            ),
            default=None,
        )

    def _step(self, combo: Combo) -> Words:
        zh, en = self._combo(combo.id)
        return f"离{zh}更近一步。", f"A step towards {en}."

    def _denial(self, combo: Combo) -> Words:
        zh, en = self._combo(combo.id)
        return f"不让对方完成{zh}。", f"Denies the opponent {en}."

    def _serves(self, copier: str, skill: wire.Skill) -> bool:
        """Whether a copy of the skill could do anything, short of a later swap."""
        if skill["kind"] == "card_bonus":
            named = skill["card"]
            return named in self.data["cards"] and not self.catalog.bit[named] & self.theirs
        if skill["kind"] == "combo_bonus":
            live = [
                combo.id for combo in self.catalog.combos[copier] if not combo.mask & self.theirs
            ]
            return any(skill["combo"] in (None, id) for id in live)
        return skill["kind"] != "copy"

    def _ability(self, skill: wire.Skill) -> Words:
        if skill["kind"] == "card_bonus":
            return f"额外加 {skill['points']} 分", f"score {skill['points']} more points"
        if skill["kind"] != "combo_bonus":
            return SKILLS[skill["kind"]]
        points = skill["points"]
        if not skill["combo"]:
            return f"给所在组合各加 {points} 分", f"add {points} points to each of its combos"
        zh, en = self._combo(skill["combo"])
        return f"给{zh}加 {points} 分", f"add {points} points to {en}"

    def _card(self, face: str) -> Words:
        card, rare = self.data["cards"][self.catalog.base[face]], self.data["rares"].get(face)
        if rare is None:
            return card["name"], card["english"]
        return f"{card['name']}·{rare['variant']}", f"{card['english']} ({rare['english']})"

    def _combo(self, id: str) -> Words:
        combo = self.data["combos"].get(id) or self.data["outside_combos"][id]
        return f"「{combo['name']}」", f"“{combo['english']}”"

    def _combos(self, ids: Iterable[str]) -> Words:
        """The richest by name, and how many more."""
        first, *rest = sorted(ids, key=lambda id: -self.data["combos"][id]["points"])
        zh, en = self._combo(first)
        if not rest:
            return zh, en
        return f"{zh}等 {len(rest) + 1} 个组合", f"{len(rest) + 1} combos, among them {en}"
