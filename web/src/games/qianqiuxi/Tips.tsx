import { type Text, t } from "../../i18n";
import { Tip } from "../../ui";
import type { Props } from "./position";

const TIPS = {
  hand: ["先点一张手牌", "First, choose a card from your hand"],
  take: ["再点卡池里亮起的同季牌，两张都归你", "Now take a lit card of its season. You keep both"],
  discard: ["没有同季的牌：弃一张，再摸一张", "No season matches: discard a card and draw"],
  details: ["长按或悬停，看一张牌能和谁组合", "Hold or hover on a card to see its combos"],
  combos: [
    "高分靠组合。点「组合」看还差什么",
    "Combos win games. Open Combos to see what is missing",
  ],
} satisfies Record<string, Text>;

function due({ view }: Props, chosen: boolean, aside: boolean): keyof typeof TIPS | null {
  if (view.must_discard) return "discard";
  if (view.turn === 1) return chosen ? "take" : "hand";
  if (view.turn === 2) return "details";
  return view.turn === 3 && !aside ? "combos" : null;
}

export function Tips({ table, chosen, aside }: { table: Props; chosen: boolean; aside: boolean }) {
  const tip = table.turn && table.view.phase === "play" && due(table, chosen, aside);
  return tip ? (
    <Tip key={tip} id={`qianqiuxi.${tip}`} class="qqx-tip">
      {t(TIPS[tip])}
    </Tip>
  ) : null;
}
