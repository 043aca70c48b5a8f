import { language, list, type Text, t } from "../../i18n";
import { comboName, faceOf, quoted } from "./faces";
import type { Tabled } from "./position";
import type { Content, Rare } from "./wire.generated";

export type Skill = Rare["skills"][number];

export const SKILL_NAMES: Record<Skill["kind"], Text> = {
  copy: ["复制", "Copy"],
  swap: ["交换", "Swap"],
  named_ban: ["指定禁用", "Named ban"],
  ban: ["禁用", "Ban"],
  reveal: ["翻牌", "Reveal"],
  deal: ["发牌", "Deal"],
  card_bonus: ["加分", "Bonus"],
  combo_bonus: ["加分", "Bonus"],
};

/** These act as their card is taken, so on a table they are marked as spent. */
const ONCE: Skill["kind"][] = ["copy", "swap", "ban", "reveal", "deal"];

const DISABLED: Record<NonNullable<Tabled["disabled"]>, Text> = {
  banned: ["已被禁用，技能失效", "Banned: its skills are off"],
  swapped: ["经过交换，技能失效", "Swapped: its skills are off"],
};

function skillText(content: Content, skill: Skill, holder: string): string {
  const names = (ids: string[]) => {
    const all = ids.map((id) => faceOf(content, id).name);
    return language.value === "zh" ? quoted(all) : list(all);
  };
  switch (skill.kind) {
    case "copy":
      return t(["获得对方一张珍稀牌的技能", "Gains the skills of a rare on your opponent's side"]);
    case "swap":
      return t([
        "用它换走对方桌上任意一张牌",
        "Trades itself for any card on your opponent's side",
      ]);
    case "named_ban":
      return t(["对方的珍稀牌{card}技能失效", "Disables a rare {card} on your opponent's side"], {
        card: names([skill.card]),
      });
    case "ban":
      return skill.cards
        ? t(
            [
              "让对方一张带加分的珍稀牌失效，限{cards}",
              "Disables one of your opponent's rares with a bonus, among {cards}",
            ],
            {
              cards: names(skill.cards),
            },
          )
        : t(["让对方一张带加分的珍稀牌失效", "Disables one of your opponent's rares with a bonus"]);
    case "reveal":
      return t(["看对方 {n} 张手牌", "Shows {n} of your opponent's cards"], {
        n: skill.count,
      });
    case "deal":
      return t(
        skill.mode === "sure"
          ? ["从牌堆把{cards}补入卡池", "Refills the pool with {cards}, if in the deck"]
          : ["有一半概率从牌堆把{cards}补入卡池", "Half the time, refills the pool with {cards}"],
        {
          cards: t(skill.cards.length > 1 ? ["{all}之一", "one of {all}"] : ["{all}", "{all}"], {
            all: names(skill.cards),
          }),
        },
      );
    case "card_bonus":
      if (skill.card === holder) return t(["+{n} 分", "+{n} points"], { n: skill.points });
      return t(["自己桌上有{card}时 +{n} 分", "+{n} with {card} on the same side"], {
        card: names([skill.card]),
        n: skill.points,
      });
    case "combo_bonus":
      if (skill.combo === null)
        return t(["它参与的每个组合 +{n} 分", "+{n} for each of its combos"], {
          n: skill.points,
        });
      return t(
        skill.combo in content.combos
          ? ["组合「{combo}」+{n} 分", "+{n} for the combo {combo}"]
          : ["组合「{combo}」+{n} 分（本局牌包凑不成）", "+{n} for {combo} (not in these packs)"],
        { combo: comboName(content, skill.combo), n: skill.points },
      );
  }
}

interface Props {
  content: Content;
  id: string;
  /** The card's marks, if it lies face up before a seat. */
  tabled?: Tabled | undefined;
  /** Its take is over. */
  spent?: boolean;
}

/** A rare's skills in plain words. Only phrasing content, so that it may go inside a button. */
export function Skills({ content, id, tabled, spent }: Props) {
  const rare = content.rares[id];
  if (!rare) return null;
  const copied = (tabled?.copied ?? []).flatMap((from) =>
    (content.rares[from]?.skills ?? [])
      .filter(({ kind }) => kind !== "copy")
      .map((skill) => ({ skill, from })),
  );
  const all = [...rare.skills.map((skill) => ({ skill, from: "" })), ...copied];
  return (
    <span class={`qqx-skills ${tabled?.disabled ? "off" : ""}`}>
      {tabled?.disabled && <strong>{t(DISABLED[tabled.disabled])}</strong>}
      {all.map(({ skill, from }, index) => (
        <span key={index} class="qqx-skill">
          <b>{t(SKILL_NAMES[skill.kind])}</b> {skillText(content, skill, rare.base)}{" "}
          {from && (
            <span class="tag">
              {t(["复制自{name}", "Copied from {name}"], { name: faceOf(content, from).name })}
            </span>
          )}
          {spent && ONCE.includes(skill.kind) && <span class="tag">{t(["已用过", "Spent"])}</span>}
        </span>
      ))}
      {rare.fragile && !tabled?.disabled && (
        <small>{t(["经过交换后技能失效", "Loses its skills once swapped"])}</small>
      )}
    </span>
  );
}
