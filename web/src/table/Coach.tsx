// The hint: the strongest bot's choice and its reason, for one person who plays only bots.

import "./coach.css";
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { t } from "../i18n";
import type { TableState } from "../net/fold";
import { abilities } from "../offline/abilities";
import { gameInfo } from "../shell/games";
import { useBusy, useLoaded } from "../shell/hooks";
import { announce, Button, Confirm, Icon, IconButton, sound } from "../ui";
import type { Advice } from "../wire.generated";
import { isSolo } from "./seats";
import type { Session } from "./session";

export const reasonFor = ({ reason: [zh = "", en = ""] }: Advice) => t([zh, en]);

/** Null at a table that has no hints. */
export function useCoach(
  session: Session,
  { info, position }: TableState,
  moveName: (action: string) => string,
) {
  const [given, setGiven] = useState<{ decision: string; advice: Advice; shown: boolean }>();
  const [busy, run] = useBusy();
  const { value: onDevice } = useLoaded(session.local ? "abilities" : null, abilities);
  const game = session.local ? onDevice?.[info.game] : gameInfo(info.game);
  if (!game?.coach || position.seat === null || !isSolo(info.seats)) return null;

  const decision = session.turn.value && session.decision.value;
  const current = given?.decision === decision ? given : null;
  async function consult(decision: string) {
    // A copy, so that the table selects the cards again.
    const advice = current ? { ...current.advice } : await session.hint();
    setGiven({ decision, advice, shown: true });
    sound("tap");
    announce(`${moveName(advice.action)}${t(["。", ". "])}${reasonFor(advice)}`);
  }
  return {
    atStake: session.rewardAtStake.value,
    moveName,
    busy,
    advice: current?.advice ?? null,
    shown: Boolean(current?.shown),
    ask: decision ? () => run(consult(decision)) : null,
    dismiss: () => current && setGiven({ ...current, shown: false }),
  };
}

export const Coaching = createContext<ReturnType<typeof useCoach>>(null);

/** The shell has one in the bar. A game's sheet that covers the bar draws its own, and the note. */
export function CoachButton() {
  const coach = useContext(Coaching);
  const [warning, setWarning] = useState(false);
  if (!coach) return null;
  const { ask, busy, atStake } = coach;
  return (
    <>
      <Button
        kind="quiet"
        small
        class="coach-ask"
        disabled={!ask || busy}
        aria-busy={busy}
        data-testid="coach"
        onClick={() => (atStake ? setWarning(true) : ask?.())}
      >
        {busy ? <i class="spinner" /> : <Icon name="lamp" />}
        {t(["问大师", "Coach"])}
      </Button>
      {warning && ask && (
        <Confirm
          title={t(["请大师支招？", "Ask the coach?"])}
          text={t([
            "大师帮过忙，这一局就没有奖励了。",
            "Once the coach has helped, this game earns no reward.",
          ])}
          action={t(["问大师", "Ask"])}
          onConfirm={ask}
          onClose={() => setWarning(false)}
        />
      )}
    </>
  );
}

export function CoachNote() {
  const coach = useContext(Coaching);
  if (!coach?.advice || !coach.shown) return null;
  const { advice } = coach;
  return (
    <div class="coach-note paper" role="note" data-testid="advice" data-action={advice.action}>
      <span class="coach-seal">
        <Icon name="lamp" />
      </span>
      <p>
        <span>
          <b>{coach.moveName(advice.action)}</b>
          <small>{t(["胜率约 {n}%", "{n}% to win"], { n: advice.chance })}</small>
        </span>
        {reasonFor(advice)}
      </p>
      <IconButton icon="close" label={t(["收起", "Hide"])} onClick={coach.dismiss} />
    </div>
  );
}
