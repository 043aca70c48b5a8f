import type { ComponentChildren } from "preact";
import { Icon, sound } from "../../ui";
import { Card } from "./Card";
import type { Face } from "./faces";
import type { Tabled } from "./position";
import { Skills } from "./Skills";
import type { Content } from "./wire.generated";

interface Props {
  content: Content;
  face: Face;
  tabled?: Tabled | undefined;
  chosen: boolean;
  onChoose: () => void;
  /** Goes between the name and the skills. */
  children?: ComponentChildren;
}

/** A card to choose, with its skills: a pick, a draft or a target. It goes in a `.qqx-offers`. */
export function Offer({ content, face, tabled, chosen, onChoose, children }: Props) {
  return (
    <button
      type="button"
      class="qqx-offer"
      aria-pressed={chosen}
      data-offer={face.id}
      onClick={() => {
        sound("tap");
        onChoose();
      }}
    >
      <span data-face={face.id}>
        <Card face={face} disabled={Boolean(tabled?.disabled)} />
      </span>
      <span class="qqx-offer-words">
        <strong>{face.title}</strong>
        {children}
        <Skills content={content} id={face.id} tabled={tabled} />
      </span>
      <span class="qqx-tick">{chosen && <Icon name="check" />}</span>
    </button>
  );
}
