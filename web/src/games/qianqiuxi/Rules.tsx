import { type Text, t } from "../../i18n";
import { SeasonSign } from "./Card";
import { SEASONS, type Season } from "./faces";
import { canHover } from "./Tips";

const SECTIONS: [title: Text, body: Text][] = [
  [
    ["取牌", "Taking"],
    [
      "轮到你时，打出一张手牌，从卡池取走一张同季节的牌，两张都放到你的桌上。每人十个回合，分高者胜。",
      "On your turn, play a card from your hand and take a pool card of the same season. Both go to your side. After ten turns each, the higher score wins.",
    ],
  ],
  [
    ["组合", "Combos"],
    [
      "每张普通牌 2 分，高分要靠组合：故事里有渊源的几张牌聚到你的桌上，就得 3 到 60 分。一张牌可以同时算进多个组合。抢走对方缺的牌，也是好棋。",
      "A common card is worth 2, so the real points are in combos: cards that share a story score 3 to 60 once all are on your side. One card can count in several combos. Taking what your opponent needs is a good move too.",
    ],
  ],
  [
    ["弃牌与洗牌", "Discards and redeals"],
    [
      "没有同季的牌可取时，弃一张到卡池，摸一张再试。卡池里同一季节的牌太多（通常是 6 张），或满 10 张仍无牌可取，就整池重发。",
      "With no pair, discard a card into the pool, draw, and try again. The pool is redealt when one season crowds it (usually 6 cards), or when it holds 10 and you still have no pair.",
    ],
  ],
  [
    ["珍稀牌", "Rare cards"],
    [
      "开局前选好珍稀牌，局中拿到同名的牌，它就化为金框的珍稀牌：分更高，还带技能。取牌时技能依次发动：复制、交换、禁用、翻牌、发牌；加分则一直有效。失效的牌没有技能，但仍算分、仍能组合。",
      "Pick rares before the deal. When you get a card of the same name, it turns into that gold-framed rare, with more points and skills. When it is taken, its skills act in this order: copy, swap, ban, reveal, deal. Bonuses stay in effect. A disabled rare has no skills, but keeps its points and combos.",
    ],
  ],
];

const CONTROLS: Text = ["操作", "Controls"];
const BY_TOUCH: Text = ["长按一张牌，可以看它的详情。", "Hold a card to see its details."];
const BY_MOUSE: Text = [
  "鼠标停在牌上，可以看它的详情。键盘：方向键移动，回车选定，数字键选手牌，Esc 放回。",
  "Hover over a card to see its details. On a keyboard, arrows move, Enter chooses, digits choose a hand card and Escape puts it back.",
];

export function Rules() {
  const sections: typeof SECTIONS = [...SECTIONS, [CONTROLS, canHover() ? BY_MOUSE : BY_TOUCH]];
  return (
    <div class="stack qqx-rules">
      <p class="qqx-seasons">
        {(Object.keys(SEASONS) as Season[]).map((season) => (
          <span key={season} class="row">
            <SeasonSign season={season} />
            <span class="qqx-english">{t(SEASONS[season])}</span>
          </span>
        ))}
      </p>
      {sections.map(([title, body]) => (
        <section key={title[1]}>
          <h3 class="qqx-heading">{t(title)}</h3>
          <p>{t(body)}</p>
        </section>
      ))}
      <p class="soft">
        {t([
          "千秋戏及其中的名称属于《古剑奇谭》的制作方。这是爱好者作品。",
          "Qianqiuxi and its names belong to the makers of Gujian. This is a fan project.",
        ])}
      </p>
    </div>
  );
}
