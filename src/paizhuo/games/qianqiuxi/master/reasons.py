"""What an action achieves, in Chinese and in English, from the seat's view alone."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from paizhuo.engine import Seen
from paizhuo.games.qianqiuxi import wire
from paizhuo.games.qianqiuxi.catalog import Combo, catalog_of
from paizhuo.games.qianqiuxi.hints import preview
from paizhuo.games.qianqiuxi.views import tables_in

Words: TypeAlias = tuple[str, str]

SKILLS: dict[str, Words] = {  # the most telling first
    "swap": ("换走对手一张牌", "swap for one of the opponent's cards"),
    "copy": ("复制对手的技能", "copy an opposing skill"),
    "ban": ("禁用对手的加分", "ban an opposing bonus"),
    "combo_bonus": ("给组合加分", "add points to a combo"),
    "card_bonus": ("额外加分", "score a bonus"),
    "deal": ("把指定的牌发进卡池", "call certain cards into the pool"),
    "named_ban": ("克制对手的一张珍稀牌", "shut down one opposing rare"),
    "reveal": ("翻看对手的手牌", "look into the opponent's hand"),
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
    return teller.copy(faces[0]) if verb == "copy" else teller.ban(action, faces[0])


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
        rare, skill = self._best_skill(rares)
        (zh, en), points = self._card(rare), self.catalog.points[rare]
        if skill is None:
            return f"{zh}值 {points} 分。", f"{en} is worth {points} points."
        return f"{zh}可以{skill[0]}。", f"{en} can {skill[1]}."

    def discard(self, face: str) -> Words:
        zh, en = self._card(face)
        if aim := self._aim(face, self.theirs, self.own & ~self.catalog.bit[face]):
            combo = self._combo(aim[1].id)
            return (
                f"弃掉{zh}换一张牌，但对手可能拿它去凑{combo[0]}。",
                f"Trades {en} for a new card, though the opponent may want it for {combo[1]}.",
            )
        return (
            f"弃掉{zh}换一张牌，对手桌上没有能和它配的牌。",
            f"Trades {en} for a new card; it fits nothing that the opponent has begun.",
        )

    def take(self, action: str, hand: str, pool: str) -> Words:
        shown = preview(self.catalog, self.view, self.seen.seat, action)
        zh, en = self._card(pool)
        rare = self.catalog.by_base(self.view["picks"]).get(pool, pool)
        if then := shown["then"]:
            user = self._card(hand if self._has(hand, then) else rare)
            return (
                f"拿下{zh}，再用{user[0]}{SKILLS[then][0]}。",
                f"Takes {en}, and lets {user[1]} {SKILLS[then][1]}.",
            )
        # Whichever is worth most: what it scores now, what it builds, or what it spoils.
        told: list[tuple[float, Words]] = []
        if shown["combos"]:
            combos, points = self._combos(shown["combos"]), shown["points"]
            words = (
                f"拿下{zh}，凑成{combos[0]}，共得 {points} 分。",
                f"Takes {en} and completes {combos[1]}, for {points} points in all.",
            )
            told.append((points - self.catalog.points[hand] - self.catalog.points[pool], words))
        goes_on = len(self.view["hand"]) > 1
        if goes_on and (aim := self._aim(pool, self.own, self.theirs, shown["combos"])):
            combo = self._combo(aim[1].id)
            if aim[1].mask & ~self.own == self.catalog.bit[pool]:
                words = (
                    f"拿下{zh}，配上手里的牌就能凑成{combo[0]}。",
                    f"Takes {en}, which makes {combo[1]} with what is still in hand.",
                )
            else:
                words = (
                    f"拿下{zh}，离{combo[0]}更近一步。",
                    f"Takes {en}, a step towards {combo[1]}.",
                )
            told.append((aim[0], words))
        answers = self.view["hand_counts"][1 - self.seen.seat]
        if answers and (aim := self._aim(pool, self.theirs, self.own)):
            combo = self._combo(aim[1].id)
            words = (
                f"抢下{zh}，不让对手凑成{combo[0]}。",
                f"Takes {en} to keep the opponent from {combo[1]}.",
            )
            told.append((aim[0], words))
        if told:
            return max(told)[1]
        if rare != pool:
            face = self._card(rare)
            return f"拿下{zh}，升级为{face[0]}。", f"Takes {en}, which turns into {face[1]}."
        lost = self.theirs if goes_on else -1
        if hopes := [combo for combo in self.catalog.combos[pool] if not combo.mask & lost]:
            combo = self._combo(max(hopes, key=lambda c: c.points * LIKELY ** len(c.members)).id)
            return f"拿下{zh}，日后有望凑{combo[0]}。", f"Takes {en}, a start on {combo[1]}."
        played, points = self._card(hand), shown["points"]
        return (
            f"用{played[0]}拿下{zh}，得 {points} 分。",
            f"Takes {en} with {played[1]}, for {points} points.",
        )

    def swap(self, action: str, target: str) -> Words:
        shown = preview(self.catalog, self.view, self.seen.seat, action)
        (zh, en), bit = self._card(target), self.catalog.bit[target]
        its = {combo.id for combo in self.catalog.combos[target]}
        clauses = []
        if shown["opponent_lost"]:
            lost = self._combos(shown["opponent_lost"])
            clauses.append((f"拆散对手的{lost[0]}", f"breaks up the opponent's {lost[1]}"))
        elif aim := self._aim(target, self.theirs & ~bit, self.own):
            lost = self._combo(aim[1].id)
            clauses.append((f"不让对手凑成{lost[0]}", f"keeps the opponent from {lost[1]}"))
        if ids := [combo for combo in shown["combos"] if combo in its]:
            won = self._combos(ids)
            clauses.append((f"凑成自己的{won[0]}", f"completes {won[1]}"))
        elif aim := self._aim(target, self.own, self.theirs & ~bit):
            won = self._combo(aim[1].id)
            clauses.append((f"离{won[0]}更近一步", f"is a step towards {won[1]}"))
        if not clauses:
            points = self.catalog.points[target]
            return f"换来{zh}，它值 {points} 分。", f"Swaps for {en}, worth {points} points."
        chinese, english = zip(*clauses, strict=True)
        return f"换来{zh}，{'，'.join(chinese)}。", f"Swapping for {en} {' and '.join(english)}."

    def copy(self, target: str) -> Words:
        (zh, en), (_, skill) = self._card(target), self._best_skill(self.tables.copyable(target))
        assert skill
        return f"复制{zh}，学会{skill[0]}。", f"Copies {en}, learning to {skill[1]}."

    def ban(self, action: str, target: str) -> Words:
        zh, en = self._card(target)
        if lost := -preview(self.catalog, self.view, self.seen.seat, action)["opponent_points"]:
            return (
                f"禁用{zh}，对手立刻少 {lost} 分。",
                f"Bans {en}, which costs the opponent {lost} points at once.",
            )
        return f"禁用{zh}，它的加分再也不会生效。", f"Bans {en}, so that its bonus can never score."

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

    def _has(self, face: str, kind: str) -> bool:
        return any(skill["kind"] == kind for skill in self.catalog.skills[face])

    def _best_skill(self, rares: Sequence[str]) -> tuple[str, Words | None]:
        """The rare with the most telling skill, and what that skill does."""
        copying = self.view["phase"] == "copy"
        held = [(rare, skill) for rare in rares for skill in self.catalog.skills[rare]]
        held = [each for each in held if not (copying and each[1]["kind"] == "copy")]
        if not held:
            return max(rares, key=self.catalog.points.__getitem__), None
        rare, skill = min(held, key=lambda each: list(SKILLS).index(each[1]["kind"]))
        if skill["kind"] == "combo_bonus" and skill["combo"]:
            (zh, en), points = self._combo(skill["combo"]), skill["points"]
            return rare, (f"给{zh}加 {points} 分", f"add {points} points to {en}")
        return rare, SKILLS[skill["kind"]]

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
        return f"{zh}等 {len(rest) + 1} 个组合", f"{en} and {len(rest)} more"
