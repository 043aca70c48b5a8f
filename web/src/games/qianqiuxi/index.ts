import "./name.brush";
import type { GameEntry } from "../contract";
import { Emblem } from "./Emblem";

const entry: GameEntry = {
  name: ["千秋戏", "Qianqiuxi"],
  tagline: ["四季配对，集牌成章", "Pair the seasons, collect the stories"],
  Emblem,
  options: {
    packs: {
      name: ["牌包", "Packs"],
      values: {
        "1+2": { name: ["古剑一 + 二", "Gujian 1 + 2"] },
        "1+3": { name: ["古剑一 + 三", "Gujian 1 + 3"] },
        "2+3": { name: ["古剑二 + 三", "Gujian 2 + 3"] },
      },
    },
    rares: {
      name: ["珍稀牌", "Rare cards"],
      values: {
        picks: {
          name: ["暗选", "Secret picks"],
          hint: [
            "对机器人时从你的收藏里选；和朋友玩时全部开放。",
            "Against a bot, pick from your collection. With a friend, all are open.",
          ],
        },
        open: {
          name: ["全部开放", "All open"],
          hint: [
            "双方各从全部珍稀牌里暗选至多 7 张，没有奖励。",
            "Each secretly picks up to 7 of all the rares. No reward.",
          ],
        },
        draft: {
          name: ["选将", "Draft"],
          hint: ["亮出 16 张，轮流各选 7 张。", "Take turns picking 7 each from 16 face-up rares."],
        },
        none: {
          name: ["不用", "None"],
          hint: ["只比配对和组合，适合第一次玩。", "Only pairs and combos. Good for a first game."],
        },
      },
    },
    bot_rares: {
      name: ["机器人的珍稀牌", "The bot's rares"],
      values: {
        half: { name: ["你的一半", "Half of yours"] },
        none: { name: ["不带", "None"] },
        same: { name: ["和你一样多", "Same as you"] },
        all: { name: ["15 张", "15"] },
      },
      applies: (options, solo) => solo && options.rares === "picks",
    },
    season_limit: {
      name: ["卡池同季几张时洗牌", "Redeal when one season has"],
      values: {
        6: { name: ["6 张", "6 cards"] },
        5: { name: ["5 张", "5 cards"] },
        7: { name: ["7 张", "7 cards"] },
      },
    },
  },
  bots: {
    easy: {
      name: ["炤·入门", "Easy"],
      hint: ["见牌就拿，不考虑组合。", "Takes any card it can and ignores combos."],
    },
    normal: {
      name: ["洛·普通", "Normal"],
      hint: [
        "只顾凑自己的组合，不会拦你。对入门胜率 86%。",
        "Builds its own combos and leaves yours alone. Beats Easy in 86% of games.",
      ],
    },
    hard: {
      name: ["危·困难", "Hard"],
      hint: [
        "既凑自己的组合，也抢你要的牌。只比普通略强，胜率 53%。",
        "Also blocks your combos. Beats Normal only narrowly, in 53% of games.",
      ],
    },
    master: {
      name: ["大师", "Master"],
      hint: [
        "会猜你的手牌、预判你的应手，也会挑珍稀牌。对困难胜率 65%，双方带珍稀牌时 71%。",
        "Guesses your hand and your reply, and chooses its rares. Beats Hard in 65% of games, or 71% with rares.",
      ],
    },
  },
  quickOptions: { rares: "none" },
  collection: ["珍稀牌收藏", "Rare cards"],
  load: () => import("./screens"),
};

export default entry;
