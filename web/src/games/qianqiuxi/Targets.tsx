import { useState } from "preact/hooks";
import { type Text, t } from "../../i18n";
import { CoachButton, CoachNote } from "../../table/Coach";
import { Button, Sheet } from "../../ui";
import { useAdvice } from "./advice";
import { Clock, useAutoConfirm } from "./Clock";
import { faceOf } from "./faces";
import { effects } from "./Gain";
import { Inspect } from "./Inspect";
import { Offer } from "./Offer";
import { type Move, movesOf, type Props, tabled } from "./position";
import { SKILL_NAMES } from "./Skills";

const ASKS: Record<"copy" | "swap" | "ban", Text> = {
  copy: ["「{by}」要获得哪张牌的技能？", "Which card should {by} copy?"],
  swap: [
    "把「{by}」给对方，换回哪一张？",
    "Your opponent gets {by}. Which card do you take in return?",
  ],
  ban: ["「{by}」要让哪张牌的技能失效？", "Which card should {by} disable?"],
};

const swing = ({ preview }: Move) => (preview ? preview.points - preview.opponent_points : 0);

export function Targets({ table, onClose }: { table: Props; onClose: () => void }) {
  const { content, view } = table;
  const moves = movesOf(table).sort((a, b) => swing(b) - swing(a));
  const [chosen, setChosen] = useState(moves.length === 1 ? moves[0]?.action : undefined);
  const skill = view.phase as keyof typeof ASKS;
  const name = t(SKILL_NAMES[skill]);
  useAdvice(table, () => setChosen(table.advice?.action));
  // A lone target is ticked from the start, so it too is sent in time.
  useAutoConfirm(table, chosen ?? null);
  const title = (
    <>
      {name}
      {table.deadline && <Clock deadline={table.deadline} />}
    </>
  );
  const footer = (
    <>
      <Button data-testid="look" onClick={onClose}>
        {t(["先看牌桌", "See the table"])}
      </Button>
      <Button
        kind="primary"
        disabled={!chosen}
        data-testid="confirm"
        onClick={() => chosen && table.act(chosen)}
      >
        {name}
      </Button>
    </>
  );
  return (
    <Sheet title={title} footer={footer} wide={moves.length > 3} testId="targets" onClose={onClose}>
      <div class="qqx-aim">
        <p class="qqx-ask">
          {t(ASKS[skill], { by: faceOf(content, view.choosing?.card ?? "").title })}
        </p>
        <CoachButton />
      </div>
      <CoachNote />
      <Inspect content={content} table={table} delay={600}>
        <div class="qqx-offers">
          {moves.map(({ action, cards: [id = ""], preview }) => (
            <Offer
              key={id}
              content={content}
              face={faceOf(content, id)}
              tabled={tabled(view, id)}
              chosen={action === chosen}
              onChoose={() => setChosen(action)}
            >
              <span class="qqx-outcome">
                {preview &&
                  effects(content, preview).map(({ text, look }) => (
                    <span key={text} class={look}>
                      {text}
                    </span>
                  ))}
              </span>
            </Offer>
          ))}
        </div>
      </Inspect>
    </Sheet>
  );
}
