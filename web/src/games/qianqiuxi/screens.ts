import "./cards.brush";
import "./card.css";
import "./table.css";
import "./seats.css";
import "./banners.css";
import "./panels.css";
import "./combos.css";
import "./choosing.css";
import "./result.css";
import type { Text } from "../contract";
import type { Event, View } from "./wire.generated";

export { moveName } from "./advice";
export { Collection } from "./Book";
export { Breakdown } from "./Breakdown";
export { Rules } from "./Rules";
export { Table } from "./Table";

export const refusals: Record<string, Text> = {
  wrong_phase: ["现在还不能这样做。", "That cannot be done at this point."],
  not_in_hand: ["这张牌不在你手里。", "That card is not in your hand."],
  not_in_pool: ["这张牌不在卡池里。", "That card is not in the pool."],
  season_mismatch: ["两张牌的季节要相同。", "The two cards must share a season."],
  must_take: ["还有牌可取，不能弃牌。", "You cannot discard while you can take a card."],
  invalid_target: ["这个技能不能选这张牌。", "This skill cannot target that card."],
  rare_unavailable: ["这张珍稀牌现在不能选。", "That rare is not available."],
  same_base: ["同一张牌只能选一种珍稀牌。", "Pick only one rare of each card."],
  too_many_picks: ["选的珍稀牌太多了。", "That is too many rares."],
  too_few_picks: ["选的珍稀牌还不够。", "That is too few rares."],
};

const PAUSES: Partial<Record<Event["t"], number>> = {
  draft: 600,
  deal: 900,
  take: 800,
  discard: 900,
  combo_won: 1300,
  copy: 1500,
  swap: 1500,
  ban: 1500,
  named_ban: 1500,
  redeal: 1500,
};

export const pause = (events: Event[]) => Math.max(0, ...events.map(({ t }) => PAUSES[t] ?? 0));

export const rewardAtStake = (view: View) =>
  view.threshold !== null || Boolean(view.picking?.thresholds);
