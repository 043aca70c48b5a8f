// A match's events in words, for the log, the banners and screen readers.

import { list, type Text, t } from "../../i18n";
import type { Cue } from "../../ui";
import { comboName, faceOf, SEASONS } from "./faces";
import { briefly, isYou, type Props } from "./position";
import { SKILL_NAMES } from "./Skills";
import type { Event } from "./wire.generated";

interface Telling {
  text: string;
  /** The heading of its banner. Plain moves have none. */
  title?: string;
  /** The faces that its banner shows: the cause, then the effect. */
  cards?: string[];
  cue?: Cue;
}

export interface Line extends Telling {
  event: Event;
  /** Of the event in the log. */
  index: number;
  /** Whose side of the table shows its banner. */
  seat: number;
  /** 0 before the first move. */
  turn: number;
}

const TARGETED: Record<"copy" | "swap" | "ban" | "named_ban", Text> = {
  copy: ["{by}获得了{target}的技能", "{by} gained the skills of {target}"],
  swap: ["{who}用{by}换走了{target}", "{who} traded {by} for {target}"],
  ban: ["{by}禁用了{target}，它的技能失效", "{by} disabled the skills of {target}"],
  named_ban: ["{by}克制{target}，它的技能失效", "{by} counters {target} and disables its skills"],
};

function tell(table: Props, event: Event, seat: number): Telling | null {
  const title = (id: string) => faceOf(table.content, id).title;
  const card = (id: string) => t(["「{name}」", "{name}"], { name: title(id) });
  const say = (text: Text, params = {}) => t(text, { who: briefly(table, seat), ...params });
  const skill = (kind: keyof typeof SKILL_NAMES, cards: string[], text: string): Telling => ({
    title: t(SKILL_NAMES[kind]),
    cards,
    text,
    cue: "skill",
  });
  switch (event.t) {
    case "pick":
      return { text: say(["{who}选好了珍稀牌", "{who} picked rares"]) };
    case "draft":
      return {
        text: say(["{who}选了{a}", "{who} drafted {a}"], { a: card(event.rare) }),
        cue: "play",
      };
    case "deal":
      return { text: t(["发牌完毕", "The cards were dealt"]), cue: "deal" };
    case "take": {
      const pair = { a: card(event.hand), b: card(event.pool) };
      return { text: say(["{who}取走{b}，配上{a}", "{who} took {b} with {a}"], pair), cue: "take" };
    }
    case "discard":
      return {
        text: say(["{who}无牌可取，弃掉{a}再摸一张", "{who} had no pair, discarded {a} and drew"], {
          a: card(event.card),
        }),
        cue: "play",
      };
    case "upgrade":
      return {
        title: t(["化为珍稀", "Now rare"]),
        cards: [event.card, event.rare],
        text: say(
          [
            "{who}的{a}化为{b}",
            isYou(table, seat) ? "Your {a} became {b}" : "{who}'s {a} became {b}",
          ],
          {
            a: card(event.card),
            b: card(event.rare),
          },
        ),
      };
    case "copy":
    case "swap":
    case "ban":
    case "named_ban": {
      const text = say(TARGETED[event.t], { by: card(event.by), target: card(event.target) });
      return skill(event.t, [event.by, event.target], text);
    }
    case "no_target": {
      const text = say(["{a}没有可选的目标，技能落空", "{a} found no target"], {
        a: card(event.by),
      });
      return skill(event.skill, [event.by], text);
    }
    case "fragile":
      return {
        title: t(["技能失效", "Disabled"]),
        cards: [event.card],
        text: say(["{a}经过交换，不再有技能", "{a} was swapped and lost its skills"], {
          a: card(event.card),
        }),
      };
    case "reveal": {
      const text = say(
        isYou(table, 1 - seat)
          ? ["{who}凭{a}看到了你至多 {n} 张手牌", "{a} showed {who} up to {n} of your cards"]
          : [
              "{who}凭{a}看到了对方至多 {n} 张手牌",
              "{a} revealed up to {n} of the opponent's cards",
            ],
        { a: card(event.by), n: event.count },
      );
      return skill("reveal", [event.by], text);
    }
    case "refill": {
      const cards = {
        a: card(event.card),
        by: list((event.by ? [event.by] : event.tried).map(card)),
      };
      if (event.by) {
        const text = say(["{by}点名的{a}补入卡池", "{by} called for {a}, now in the pool"], cards);
        return skill("deal", [event.by, event.card], text);
      }
      if (!event.tried.length) return { text: say(["{a}补入卡池", "{a} joined the pool"], cards) };
      const text = say(
        ["{by}点名的牌没来，补入{a}", "{by} missed, so {a} joined the pool instead"],
        cards,
      );
      return skill("deal", event.tried, text);
    }
    case "redeal":
      return {
        title: t(["洗牌", "Redeal"]),
        cue: "deal",
        text: event.season
          ? say(
              [
                "卡池里{season}季的牌满 {n} 张，整池重发",
                "The pool had {n} or more {season} cards, so it was redealt",
              ],
              {
                season: t(SEASONS[event.season]),
                n: table.options.season_limit,
              },
            )
          : t([
              "卡池已满仍无牌可取，整池重发",
              "The pool was full with no pair, so it was redealt",
            ]),
      };
    case "combo_won":
    case "combo_lost": {
      const combo = { combo: comboName(table.content, event.combo), n: event.points };
      return event.t === "combo_won"
        ? {
            text: say(["{who}完成「{combo}」+{n}", "{who} made {combo}, +{n}"], combo),
            cue: "combo",
          }
        : {
            title: t(["组合拆散", "Combo broken"]),
            text: say(["{who}失去「{combo}」−{n}", "{who} lost {combo}, −{n}"], combo),
          };
    }
    case "score":
      return null;
  }
}

export function story(table: Props): Line[] {
  let mover = 0;
  let takes = 0;
  let turn = 0;
  return table.events.flatMap((event, index) => {
    if (event.t === "take" || event.t === "discard") {
      mover = event.seat;
      turn = Math.floor(takes / 2) + 1;
      if (event.t === "take") takes++;
    }
    const seat = "seat" in event ? event.seat : mover;
    const telling = tell(table, event, seat);
    // A redeal or a named ban belongs with the move that set it off.
    const side = event.t === "combo_won" ? seat : mover;
    return telling ? [{ ...telling, event, index, seat: side, turn }] : [];
  });
}

export const freshLines = ({ events, fresh }: Props, lines: Line[]) =>
  lines.filter(({ index }) => index >= events.length - fresh);
