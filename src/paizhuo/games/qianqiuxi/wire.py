"""The JSON data that the game hands out: content, views, events and previews.

A *card id* ("ly1") names one of the 56 cards. A *face* is what that card shows now: its card id
while it is common, or a rare's id ("ly1a"). Views, events and actions name faces; combos and
skills name card ids, which match either face. A list "by seat" has two entries.
"""

from typing import Literal, TypedDict

Season = Literal["spring", "summer", "autumn", "winter"]
Choice = Literal["copy", "swap", "ban"]
Phase = Literal["pick", "draft", "play", "copy", "swap", "ban", "over"]
Disabled = Literal["banned", "swapped"]

# Content


class CopySkill(TypedDict):  # 复制
    kind: Literal["copy"]


class SwapSkill(TypedDict):  # 交换
    kind: Literal["swap"]


class NamedBanSkill(TypedDict):  # 指定禁用
    kind: Literal["named_ban"]
    card: str


class BanSkill(TypedDict):  # 禁用
    kind: Literal["ban"]
    cards: list[str] | None  # None: any card


class RevealSkill(TypedDict):  # 翻牌
    kind: Literal["reveal"]
    count: int


class DealSkill(TypedDict):  # 发牌
    kind: Literal["deal"]
    mode: Literal["sure", "half"]
    cards: list[str]


class CardBonusSkill(TypedDict):
    kind: Literal["card_bonus"]
    card: str
    points: int


class ComboBonusSkill(TypedDict):
    kind: Literal["combo_bonus"]
    combo: str | None  # None: every combo that the holder is in
    points: int


Skill = (
    CopySkill
    | SwapSkill
    | NamedBanSkill
    | BanSkill
    | RevealSkill
    | DealSkill
    | CardBonusSkill
    | ComboBonusSkill
)


class Pack(TypedDict):
    id: str
    name: str
    english: str


class Card(TypedDict):
    name: str
    english: str
    pack: str
    season: Season
    kind: Literal["character", "place", "item", "weapon", "pet"]
    points: int


class Combo(TypedDict):  # 组合
    name: str
    english: str
    points: int
    members: list[str]


class Rare(TypedDict):  # 珍稀牌
    """Another face of the card `base`, whose name, season and combos it shares."""

    base: str
    variant: str
    english: str  # the variant in English
    points: int
    fragile: bool  # 被交换后技能无效: a swap disables it
    skills: list[Skill]


class Content(TypedDict):
    """The two chosen packs. Each dict is keyed by id."""

    packs: list[Pack]
    cards: dict[str, Card]
    combos: dict[str, Combo]
    rares: dict[str, Rare]
    # Not in play, but touching what is: a skill may name them, and the bots weigh the combos.
    outside_cards: dict[str, Card]
    outside_combos: dict[str, Combo]


# Views


class Slot(TypedDict):
    """One of the two cards of a take that is being resolved."""

    card: str
    received: bool  # it came by a swap
    upgraded: bool  # it became a rare during this take


class Choosing(TypedDict):
    """The skill that waits for a target."""

    card: str
    slot: int  # index into `slots`
    skill: int  # index into the card's printed skills followed by its copied ones


class Bonus(TypedDict):
    by: str
    points: int


class CardBonus(TypedDict):
    by: str
    card: str
    points: int


class ScoredCombo(TypedDict):
    combo: str
    points: int  # with its bonuses
    bonuses: list[Bonus]


class Breakdown(TypedDict):
    """A score: `total` is `cards` plus the points of all card bonuses and combos."""

    total: int
    cards: int
    card_bonuses: list[CardBonus]
    combos: list[ScoredCombo]  # the finished ones, oldest first


class Picking(TypedDict):
    """The terms of a seat's secret picks. No two picks may share a base."""

    choices: list[str]
    least: int
    most: int
    remembered: list[str]  # the last picks, cut down to what is allowed here
    gift: str | None  # a first rare, given just now
    thresholds: list[int] | None  # the score that earns a rare, indexed by number of picks


class Draft(TypedDict):  # 选将
    offer: list[str]  # what is left
    picks: list[list[str]]  # by seat


class View(TypedDict):
    """What a seat sees. From `hand` on the keys are private: a spectator's are empty or None."""

    phase: Phase  # in "play" the seat to act takes or discards
    to_act: list[int]
    turn: int  # each seat has turns 1 to 10; 0 before the deal
    solo: int | None  # the seat that plays from its collection against a bot
    draft: Draft | None  # stays for the whole match
    pool: list[str]  # 卡池, in order of arrival
    tables: list[list[str]]  # by seat, the faces that it has taken
    # For each face that has copied, the rares whose printed skills it has gained, except copy.
    copied: dict[str, list[str]]
    disabled: dict[str, Disabled]  # for each face that has lost its skills, why
    # The hand card and the pool card of a take that waits for a target, else empty. In "copy"
    # and "swap" they are nowhere else; in "ban" they are on the mover's table too.
    slots: list[Slot]
    choosing: Choosing | None
    discards: int  # by the seat to act, in this turn
    any_season: bool  # after ten discards, any hand card takes any pool card
    scores: list[int]
    breakdowns: list[Breakdown]  # by seat
    # By seat, the combos that it has begun and can still finish. Any other unfinished one is dead:
    # a member is on the other table, which only a swap undoes, or too few turns are left.
    reachable: list[list[str]]
    hand_counts: list[int]
    deck_count: int
    pick_counts: list[int | None]  # None while it is still secret
    hand: list[str]  # in order of arrival
    must_discard: bool  # it is this seat's turn and it can take nothing
    picks: list[str]
    revealed: list[str]  # cards now in the opponent's hand
    picking: Picking | None  # while this seat has to pick
    threshold: int | None  # a win with this score earns a rare


# Events. `seat` is whoever acts or holds the skill, and `by` is the face with the skill.


class PickEvent(TypedDict):
    """The seat has made its secret picks."""

    t: Literal["pick"]
    seat: int


class DraftEvent(TypedDict):
    t: Literal["draft"]
    seat: int
    rare: str


class DealEvent(TypedDict):
    """The opening deal."""

    t: Literal["deal"]
    pool: list[str]


class TakeEvent(TypedDict):
    t: Literal["take"]
    seat: int
    hand: str
    pool: str  # as it lay in the pool; an upgrade may follow


class UpgradeEvent(TypedDict):
    """A card from the pool or from a swap became a rare that the seat picked."""

    t: Literal["upgrade"]
    seat: int
    card: str
    rare: str


class TargetEvent(TypedDict):
    """A skill hit a card on the other table. A named ban may be either seat's."""

    t: Literal["copy", "swap", "ban", "named_ban"]
    seat: int
    by: str
    target: str


class NoTargetEvent(TypedDict):
    """A skill was lost for want of a target."""

    t: Literal["no_target"]
    seat: int
    by: str
    skill: Choice


class FragileEvent(TypedDict):
    """A swap disabled this fragile rare."""

    t: Literal["fragile"]
    card: str


class RevealEvent(TypedDict):
    t: Literal["reveal"]
    seat: int
    by: str
    count: int  # as printed: the true number would tell the owner which cards were shown before


class RefillEvent(TypedDict):
    t: Literal["refill"]
    card: str
    tried: list[str]  # the faces with a deal skill, in the order tried
    by: str | None  # the first of them that names this card, be it by skill or by luck


class DiscardEvent(TypedDict):  # 弃牌
    t: Literal["discard"]
    seat: int
    card: str


class RedealEvent(TypedDict):  # 洗牌
    t: Literal["redeal"]
    seat: int  # whose turn it is
    why: Literal["season", "full"]  # one season crowded the pool, or it was full with no match
    season: Season | None
    pool: list[str]  # the new one


class ComboEvent(TypedDict):
    t: Literal["combo_won", "combo_lost"]
    seat: int
    combo: str
    points: int  # with its bonuses


class ScoreEvent(TypedDict):
    """The scores changed to these."""

    t: Literal["score"]
    scores: list[int]


Event = (
    PickEvent
    | DraftEvent
    | DealEvent
    | TakeEvent
    | UpgradeEvent
    | TargetEvent
    | NoTargetEvent
    | FragileEvent
    | RevealEvent
    | RefillEvent
    | DiscardEvent
    | RedealEvent
    | ComboEvent
    | ScoreEvent
)

# Previews


class Preview(TypedDict):
    """How an action changes the present scores, once both slots have landed.

    Choices that are still to come count for nothing. A discard's preview is all zeros.
    """

    points: int
    combos: list[str]  # won
    opponent_points: int
    opponent_lost: list[str]  # combos
    then: Choice | None  # the choice that follows
