import "./name.brush";
import type { GameEntry, OptionLabel } from "../contract";
import { Emblem } from "./Emblem";

const withLandlord: OptionLabel["applies"] = (options) => options.preset !== "simple";

export default {
  name: ["斗地主", "Dou Dizhu"],
  tagline: ["三人一副牌，两家斗一家", "Two peasants take on the landlord"],
  Emblem,
  options: {
    preset: {
      name: ["模式", "Variant"],
      values: {
        classic: {
          name: ["经典", "Classic"],
          hint: ["54 张牌，一个地主对两个农民。", "54 cards, one landlord against two peasants."],
        },
        simple: {
          name: ["简易", "Simple"],
          hint: [
            "没有王，不叫地主，谁先出完谁赢。",
            "No jokers, bidding or teams. The first one out wins.",
          ],
        },
      },
    },
    bidding: {
      name: ["叫地主方式", "Bidding"],
      applies: withLandlord,
      values: {
        points: {
          name: ["叫分", "Points"],
          hint: ["叫 1 到 3 分，最高的当地主。", "Bid 1 to 3. The highest bidder is landlord."],
        },
        rob: {
          name: ["抢地主", "Call and rob"],
          hint: ["先叫后抢，每抢一次底分翻倍。", "One calls, and each rob doubles the base."],
        },
      },
    },
    doubling: {
      name: ["加倍", "Doubling"],
      applies: withLandlord,
      values: {
        false: { name: ["不加倍", "Off"] },
        true: {
          name: ["可加倍", "On"],
          hint: [
            "亮底牌后，每人暗中决定是否加倍。",
            "Once the kitty is shown, each player may double in secret.",
          ],
        },
      },
    },
  },
  bots: {
    easy: { name: ["新手", "Easy"], hint: ["刚学会规则。", "Has just learned the rules."] },
    normal: {
      name: ["熟手", "Normal"],
      hint: [
        "会理牌，也会给队友让路。对新手胜率 76%。",
        "Plans its hand and makes way for its partner. Beats Easy in 76% of games.",
      ],
    },
    hard: {
      name: ["高手", "Hard"],
      hint: [
        "自我对弈练成，凭直觉出牌。对熟手胜率 60%。",
        "Taught by self-play, and goes by its first impression. Beats Normal in 60% of games.",
      ],
    },
    master: {
      name: ["大师", "Master"],
      hint: [
        "会猜你的手牌，推演后再出。对高手胜率 55%。",
        "Guesses your hand from the play, and thinks ahead. Beats Hard in 55% of games.",
      ],
    },
  },
  quickOptions: {},
  load: async () => (await import("./screens")).screens,
} satisfies GameEntry;
