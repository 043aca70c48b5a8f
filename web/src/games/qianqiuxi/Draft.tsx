import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../ui";
import { useAdvice } from "./advice";
import { Card } from "./Card";
import { useAutoConfirm } from "./Clock";
import { describe, faceOf, sortedFaces } from "./faces";
import { Inspect } from "./Inspect";
import { useDraftKeys } from "./keys";
import { Offer } from "./Offer";
import { isYou, type Props, sides } from "./position";
import type { Draft as Drafted } from "./wire.generated";

export function Draft({ table, draft }: { table: Props; draft: Drafted }) {
  const { content, view, Plate, turn } = table;
  // An object, so that choosing the same rare again also sends the focus on.
  const [choice, setChoice] = useState({ id: "" });
  const chosen = (table.ask || table.advice) && draft.offer.includes(choice.id) ? choice.id : null;
  useAutoConfirm(table, chosen && `draft ${chosen}`);
  useAdvice(table, ([id = ""]) => setChoice({ id }));
  useDraftKeys();
  const [mover = 0] = view.to_act;
  const params = { name: table.names[mover] ?? "", n: (draft.picks[mover]?.length ?? 0) + 1 };
  return (
    <Inspect content={content} delay={500}>
      <div class="qqx-before">
        <div class="qqx-company drafting">
          {sides(table).map((seat) => (
            <div key={seat} class="qqx-drafter" data-testid={`drafted-${seat}`}>
              <Plate seat={seat} />
              {draft.picks[seat]?.map((id) => {
                const face = faceOf(content, id);
                return (
                  <button
                    key={id}
                    type="button"
                    aria-label={describe(face)}
                    data-face={id}
                    data-peek="yes"
                  >
                    <Card face={face} cut="bare" />
                  </button>
                );
              })}
            </div>
          ))}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that a keyboard can scroll it. */}
        <div class="qqx-scroll" tabIndex={0}>
          <div class="qqx-offers">
            {sortedFaces(content, draft.offer).map((face) => (
              <Offer
                key={face.id}
                content={content}
                face={face}
                chosen={face.id === chosen}
                onChoose={() => table.ask && setChoice({ id: face.id })}
              />
            ))}
          </div>
        </div>
        <div class="qqx-footer">
          <p>
            <strong data-testid="status">
              {isYou(table, mover)
                ? t(["选将：该你选第 {n} 张了", "Draft: your pick {n}"], params)
                : t(["选将：轮到 {name}", "Draft: {name} picks"], params)}
            </strong>
            <small>
              {t([
                "局中拿到同名的牌，它就化为珍稀牌",
                "Get the same card in play and it turns rare",
              ])}
            </small>
          </p>
          {table.ask && (
            <Button
              kind="primary"
              disabled={!turn || !chosen}
              data-testid="confirm"
              onClick={() => table.act(`draft ${chosen}`)}
            >
              {t(["选这张", "Take it"])}
            </Button>
          )}
        </div>
      </div>
    </Inspect>
  );
}
