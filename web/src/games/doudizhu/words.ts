import { type Text, t } from "../../i18n";
import { laidOut, rankOf } from "./cards";
import type { BidEvent, Event, PlayEvent, PlayType, RefusalCode, View } from "./wire.generated";

export const PLAY_NAMES: Record<PlayType, Text> = {
  single: ["单张", "Single"],
  pair: ["对子", "Pair"],
  trio: ["三张", "Trio"],
  trio_single: ["三带一", "Trio + single"],
  trio_pair: ["三带二", "Trio + pair"],
  straight: ["顺子", "Straight"],
  pair_straight: ["连对", "Run of pairs"],
  plane: ["飞机", "Plane"],
  plane_singles: ["飞机带单", "Plane + singles"],
  plane_pairs: ["飞机带对", "Plane + pairs"],
  four_singles: ["四带二", "Four + two"],
  four_pairs: ["四带两对", "Four + pairs"],
  bomb: ["炸弹", "Bomb"],
  rocket: ["王炸", "Rocket"],
};

export const REFUSALS: Record<RefusalCode, Text> = {
  malformed_action: ["没有这种出法", "That is not a move"],
  wrong_phase: ["现在还不能这样出", "That cannot be played now"],
  bad_bid: ["现在不能这样叫", "You cannot bid that now"],
  must_play: ["轮到你先出，不能不出", "You lead, so you cannot pass"],
  not_a_play: ["这几张不成牌型", "Not a valid play"],
  not_in_hand: ["你手里没有这些牌", "You do not hold those cards"],
  wrong_type: ["牌型或张数对不上", "Wrong type or number of cards"],
  too_low: ["不够大", "Too low"],
};

export const PASS: Text = ["不出", "Pass"];
export const LANDLORD: Text = ["地主", "Landlord"];
export const PEASANT: Text = ["农民", "Peasant"];
export const KITTY: Text = ["底牌", "Kitty"];
export const BASE: Text = ["底分", "Base"];
export const SPRINGS = {
  spring: ["春天", "Spring"],
  anti_spring: ["反春", "Anti-spring"],
} satisfies Record<string, Text>;

const BIDS: Record<BidEvent["bid"], Text> = {
  pass: ["不叫", "Pass"],
  "bid 1": ["一分", "Bid 1"],
  "bid 2": ["二分", "Bid 2"],
  "bid 3": ["三分", "Bid 3"],
  call: ["叫地主", "Call"],
  rob: ["抢地主", "Rob"],
};

/** A pass is worded differently once someone has called. */
export const bidName = (bid: BidEvent["bid"], called: boolean) =>
  t(bid === "pass" && called ? ["不抢", "Pass"] : BIDS[bid]);

export const called = (events: Event[]) =>
  events.some((each) => each.t === "bid" && each.bid === "call");

/** The words for the bid at this place in the log. */
export function bidNameAt(events: Event[], event: BidEvent): string {
  const before = events.slice(0, events.indexOf(event));
  return bidName(event.bid, called(before));
}

export const doubleName = (doubled: boolean) =>
  t(doubled ? ["加倍", "Double"] : ["不加倍", "No double"]);

export const cardsLeft = (n: number) =>
  t(["剩 {n} 张", n === 1 ? "1 card left" : "{n} cards left"], { n });

const RANK_NAMES: Record<string, Text> = {
  T: ["10", "10"],
  J: ["J", "jack"],
  Q: ["Q", "queen"],
  K: ["K", "king"],
  A: ["A", "ace"],
  B: ["小王", "black joker"],
  R: ["大王", "red joker"],
};
const SUITS: Record<string, Text> = {
  s: ["黑桃{rank}", "{rank} of spades"],
  h: ["红桃{rank}", "{rank} of hearts"],
  d: ["方块{rank}", "{rank} of diamonds"],
  c: ["梅花{rank}", "{rank} of clubs"],
};
/** What players call these ranks aloud. */
const SPOKEN: Record<string, string> = { J: "勾", Q: "圈", A: "尖", 2: "二" };

export const rankName = (rank: string) => t(RANK_NAMES[rank] ?? [rank, rank]);

export function cardName(card: string): string {
  const [rank = "", suit = ""] = card;
  return t(SUITS[suit] ?? ["{rank}", "{rank}"], { rank: rankName(rank) });
}

/** A play as it is called out at a table. */
export function callOf({ type, cards }: PlayEvent): string {
  const first = cards[0]?.[0] ?? "";
  const rank = t([SPOKEN[first] ?? rankName(first), rankName(first)]);
  if (type === "single") return rank;
  if (type === "pair") return t(["对{rank}", "Pair of {rank}s"], { rank });
  if (type === "trio") return t(["三个{rank}", "Three {rank}s"], { rank });
  return t(PLAY_NAMES[type]);
}

/** `action` has ranks, as in "3334", or cards, as in "3s 3h". */
export function moveName(action: string, before: { view: View; events: Event[] }): string {
  const { phase } = before.view;
  if (phase === "bid") return bidName(action as BidEvent["bid"], called(before.events));
  if (phase === "double") return doubleName(action === "double");
  if (action === "pass") return t(PASS);
  const ranks = laidOut(action.match(/[0-9A-Z]/g) ?? []).map(rankOf);
  const names = ranks.map((rank) => ("TBR".includes(rank) ? rankName(rank) : rank));
  return t(["出 {cards}", "Play {cards}"], { cards: names.join(" ") });
}
