import { type Text, t } from "../../i18n";
import { Tip } from "../../ui";
import type { Layout } from "./layout";
import type { Props } from "./position";

const TIPS = {
  hand: ["先点一张手牌", "First, choose a card from your hand"],
  take: ["再点卡池里亮起的同季牌，两张都归你", "Now take a lit card of its season. You keep both"],
  discard: ["没有同季的牌：弃一张，再摸一张", "No pair: discard a card and draw"],
  hold: ["长按一张牌，看它能和谁组合", "Hold a card to see its combos"],
  hover: ["鼠标停在牌上，看它能和谁组合", "Hover over a card to see its combos"],
  combos: ["点「组合」，看还差哪些牌", "Open Combos to see what you need"],
} satisfies Record<string, Text>;

export const canHover = () => matchMedia("(hover: hover)").matches;

function due({ view }: Props, chosen: boolean, aside: boolean): keyof typeof TIPS | null {
  // Later, the taken cards leave a tip no room.
  if (view.turn > 2) return null;
  if (view.must_discard) return "discard";
  if (view.turn === 1) return chosen ? "take" : "hand";
  if (chosen && !aside) return "combos";
  return canHover() ? "hover" : "hold";
}

export function Tips({ table, chosen, layout }: { table: Props; chosen: boolean; layout: Layout }) {
  const tip = table.turn && table.view.phase === "play" && due(table, chosen, layout.aside > 0);
  if (!tip) return null;
  const taken = table.view.tables[table.seat ?? 0]?.length ?? 0;
  return (
    <div class="qqx-tips" style={{ "--beside": layout.tabled.rows > 1 ? 0 : taken }}>
      <Tip key={tip} id={`qianqiuxi.${tip}`} class="qqx-tip">
        {t(TIPS[tip])}
      </Tip>
    </div>
  );
}
