import { type Text, t } from "../../i18n";
import { comboName, faceOf } from "./faces";
import { isYou, type Place, type Props, placeOf, sides } from "./position";
import type { Content } from "./wire.generated";

const PLACES: Record<Place, Text> = {
  mine: ["我方", "mine"],
  theirs: ["对方", "theirs"],
  hand: ["手牌", "in hand"],
  held: ["对方手牌", "their hand"],
  pool: ["卡池", "pool"],
  unseen: ["未见", "unseen"],
};

/** For someone who is not playing. */
const WATCHED: Record<Place, Text> = {
  ...PLACES,
  mine: ["下方", "bottom"],
  theirs: ["上方", "top"],
  hand: ["下方手牌", "bottom hand"],
  held: ["上方手牌", "top hand"],
};

interface MembersProps {
  content: Content;
  cards: string[];
  /** With a table, each card is marked with where it lies. */
  table?: Props | undefined;
}

export function Members({ content, cards, table }: MembersProps) {
  const words = table && isYou(table, sides(table)[0]) ? PLACES : WATCHED;
  return (
    <span class="qqx-members">
      {cards.map((id) => {
        const face = faceOf(content, id);
        const place = table && placeOf(table, id);
        return (
          <span key={id} class={`qqx-member qqx-${face.season}`} data-lies={place}>
            {face.name}
            {place && <small>{t(words[place])}</small>}
          </span>
        );
      })}
    </span>
  );
}

type RowProps = MembersProps & { id: string; points?: number };

/** A combo's name and points, with some of its members. */
export function ComboRow({ id, points, ...members }: RowProps) {
  return (
    <li class="qqx-combo" data-combo={id}>
      <span class="qqx-combo-name">
        {comboName(members.content, id)} <b>{points ?? members.content.combos[id]?.points}</b>
      </span>
      <Members {...members} />
    </li>
  );
}
