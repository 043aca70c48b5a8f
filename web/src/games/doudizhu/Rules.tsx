import "./sheets.css";
import { type Text, t } from "../../i18n";
import type { OptionValues } from "../../wire.generated";
import { Pile } from "./Card";
import type { PlayType } from "./wire.generated";
import { PLAY_NAMES } from "./words";

const EXAMPLES: Record<PlayType, [ranks: string, note?: Text]> = {
  single: ["A"],
  pair: ["88"],
  trio: ["QQQ"],
  trio_single: ["9994"],
  trio_pair: ["99944"],
  straight: ["76543", ["至少五张", "Five or more"]],
  pair_straight: ["TT9988", ["至少三对", "Three pairs or more"]],
  plane: ["666555", ["至少两个相连的三张", "Two or more trios in a row"]],
  plane_singles: ["666555J3"],
  plane_pairs: ["666555JJ33"],
  four_singles: ["7777K4", ["不算炸弹", "Not a bomb"]],
  four_pairs: ["7777KK44"],
  bomb: ["5555", ["压过其他牌型", "Beats other types"]],
  rocket: ["RB", ["最大", "Beats everything"]],
};

const SECTIONS: [title: Text, body: Text][] = [
  [
    ["目标", "The aim"],
    [
      "一人当地主，另两人是农民。地主先出完牌，地主赢；任何一个农民先出完，两个农民一起赢。",
      "One player is the landlord and the other two are peasants. Whoever empties their hand first wins for their side.",
    ],
  ],
  [
    ["叫地主", "Bidding"],
    [
      "每人 17 张，留 3 张底牌给地主。叫分时轮流叫 1 到 3 分，最高的当地主，所叫的就是底分。抢地主时一人先叫，后面的人可以抢，每抢一次底分翻倍。都不叫就重新发牌；第三次还不叫，由先叫的人当地主。",
      "Everyone gets 17 cards, and a kitty of 3 goes to the landlord. With points, the highest bid from 1 to 3 wins and sets the base. With call and rob, one player calls and each rob doubles the base. If all pass, the cards are dealt again; the third time, the first bidder must be landlord.",
    ],
  ],
  [
    ["出牌", "Playing"],
    [
      "地主先出。跟牌要牌型相同、张数相同、点数更大，也可以不出。两家都不出，最后出牌的人重新领出。带的牌不比大小；顺子、连对和飞机最大连到 A。点数从大到小：",
      "The landlord leads. Follow with a higher play of the same type and length, or pass. After two passes, the last player leads again. Attached cards do not count, and runs stop at the ace. From high to low:",
    ],
  ],
  [
    ["计分", "Scoring"],
    [
      "每个农民和地主之间输赢一份底分。每出一个炸弹或王炸翻一倍；农民一张没出（春天），或地主只出了一手（反春），再翻一倍。开了加倍时，农民加倍只翻自己那份，地主加倍两份都翻。",
      "Each peasant wins the base from the landlord or pays it. Every bomb or rocket doubles it, and so does a spring (no peasant played) or an anti-spring (the landlord played only once). With doubling on, a peasant's double affects their own share and the landlord's affects both.",
    ],
  ],
];

const SIMPLE_SECTIONS: typeof SECTIONS = [
  [
    ["简易玩法", "The simple variant"],
    [
      "没有大小王、地主和倍数。各打各的，先出完的赢两家各 1 分。",
      "No jokers, landlord or multipliers. Everyone plays alone, and the first one out takes 1 from each of the others.",
    ],
  ],
  [
    ["出牌", "Playing"],
    [
      "跟牌要牌型相同、张数相同、点数更大，也可以不出。两家都不出，最后出牌的人重新领出。带的牌不比大小；顺子和连对最大连到 A。点数从大到小：",
      "Follow with a higher play of the same type and length, or pass. After two passes, the last player leads again. Attached cards do not count, and runs stop at the ace. From high to low:",
    ],
  ],
];
const CLASSIC_ONLY = /^(plane|four|rocket)/;

const dressed = (ranks: string) =>
  [...ranks].map((rank, at) => ("BR".includes(rank) ? rank : rank + "shcd".charAt(at % 4)));

function Section({ words: [title, body] }: { words: [Text, Text] }) {
  return (
    <>
      <h3>{t(title)}</h3>
      <p>{t(body)}</p>
    </>
  );
}

export function Rules({ options }: { options?: OptionValues }) {
  const simple = options?.preset === "simple";
  const sections = (simple ? SIMPLE_SECTIONS : SECTIONS).map((words) => (
    <Section key={words[0][1]} words={words} />
  ));
  const plays = Object.entries(EXAMPLES).filter(([type]) => !(simple && CLASSIC_ONLY.test(type)));
  return (
    <div class="ddz-rules">
      {sections.slice(0, 3)}
      <Pile cards={dressed(`${simple ? "" : "RB"}2AKQJT9876543`)} />
      <h3>{t(["牌型", "The plays"])}</h3>
      <dl>
        {plays.map(([type, [ranks, note]]) => (
          <div key={type}>
            <dt>
              {t(PLAY_NAMES[type as PlayType])}
              {note && <small>{t(note)}</small>}
            </dt>
            <dd>
              <Pile cards={dressed(ranks)} />
            </dd>
          </div>
        ))}
      </dl>
      {sections.slice(3)}
    </div>
  );
}
