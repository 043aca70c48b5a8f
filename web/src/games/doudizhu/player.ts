// What the player is doing: the cards chosen, what they amount to, and sending a move.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { list, t } from "../../i18n";
import { stored } from "../../storage";
import { announce, learned, sound, toast } from "../../ui";
import { lookUp, type Props, pickOut, withRanks } from "./cards";
import type { Explanation, Hints, Leads } from "./wire.generated";
import { cardName } from "./words";

export const autoPass = stored("doudizhu.autoPass", false);

/** A run of taps is one question to the server. */
const SETTLE = 120;

/** As long as a person takes to decide against a play, so that a forced pass looks like a choice. */
const ordinaryPause = () => 1000 + 3500 * Math.random() * Math.random();

/** The server's account of a selection that the legal list does not have. */
function useExplanation({ ask, events }: Props, cards: string[]): Explanation | null {
  const question = cards.length ? `explain ${cards.join(" ")}` : null;
  const key = `${events.length} ${question}`;
  const [answer, setAnswer] = useState<{ key: string; value: Explanation } | null>(null);
  useEffect(() => {
    if (!question || !ask) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      // Without an answer the line stays blank, and the legal list still decides what is playable.
      const value = await ask<Explanation>(question).catch(() => null);
      if (wanted && value) setAnswer({ key, value });
    }, SETTLE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return answer?.key === key ? answer.value : null;
}

/** 提示: each call to `next` chooses the next of the server's suggestions. */
function useHints({ ask, turn }: Props, choose: (cards: string[]) => void) {
  const [asking, setAsking] = useState(false);
  const cycle = useRef({ turn, hints: null as Hints | null, shown: 0 });
  if (cycle.current.turn !== turn) cycle.current = { turn, hints: null, shown: 0 };
  async function next() {
    const current = cycle.current;
    if (!ask || !turn || asking) return;
    if (!current.hints) {
      setAsking(true);
      current.hints = await ask<Hints>("hints").catch(() => null);
      setAsking(false);
      if (!current.hints) toast(t(["暂时给不出提示。", "No hint is available just now."]));
    }
    const cards = current.hints?.[current.shown++ % current.hints.length];
    if (!cards || current !== cycle.current) return;
    choose(cards);
    announce(list(cards.map(cardName)));
  }
  return { asking, next };
}

export function usePlayer(props: Props) {
  const { view, events, turn, ask, act } = props;
  const [chosen, setChosen] = useState<string[]>([]);
  const [sending, setSending] = useState<string | null>(null);
  const selected = view.hand.filter((card) => chosen.includes(card));
  const playing = view.phase === "play";
  const over = !props.toAct.length;

  // A selection lasts as long as its deal. A log that has shrunk belongs to another match.
  const before = useRef({ deal: view.deal, events: events.length });
  useLayoutEffect(() => {
    const { deal, events: length } = before.current;
    if (over || deal !== view.deal || length > events.length) setChosen([]);
    before.current = { deal: view.deal, events: events.length };
  }, [over, view.deal, events.length]);

  useLayoutEffect(() => {
    if (props.advice) setChosen(withRanks(view.hand, props.advice.action) ?? []);
    else if (!ask) setChosen([]); // in a replay, only the coach selects
  }, [props.advice]);

  function choose(cards: string[]) {
    sound("tap");
    setChosen(cards);
  }

  /** Out of turn there is no legal list to pick a swipe's play from, so this asks for one. */
  async function narrow(swiped: string[]) {
    const leads = await ask?.<Leads>("leads").catch(() => null);
    if (leads) setChosen((now) => (now === swiped ? pickOut(leads, swiped, true) : now));
  }

  async function send(action: string) {
    if (!turn) return;
    setSending(action);
    learned(playing ? "doudizhu.select" : "doudizhu.bid");
    await act(action);
    setSending(null);
  }

  const stuck = playing && turn?.legal.length === 1 && turn.legal[0] === "pass"; // 要不起
  const passing = stuck && autoPass.value;
  useEffect(() => {
    if (!passing) return;
    const timer = setTimeout(() => send("pass"), ordinaryPause());
    return () => clearTimeout(timer);
  }, [passing, events.length]);

  const type = turn && lookUp(turn, selected);
  const explanation = useExplanation(props, playing && !type && !sending ? selected : []);

  return {
    /** False for a spectator, in a replay and after the end. */
    active: ask !== null && !over,
    deciding: turn !== null || sending !== null,
    selected,
    playable: Boolean(type),
    verdict: type ? { type, refusal: null } : explanation,
    stuck,
    /** The class for the button that makes this move, or that plays these ranks. */
    advised: (action: string) => (action === props.advice?.action ? "advised" : ""),
    /** The action that awaits its answer. */
    sending,
    hints: useHints(props, choose),
    choose,
    send,

    /** Selects the cards of a tap or a swipe, or puts them back if all were selected. */
    toggle(cards: string[]) {
      if (cards.every((card) => selected.includes(card))) {
        choose(selected.filter((card) => !cards.includes(card)));
      } else if (turn && !selected.length) {
        choose(pickOut(turn, cards, view.to_beat === null));
      } else {
        const all = [...selected, ...cards];
        choose(all);
        if (!selected.length && cards.length > 1) narrow(all);
      }
    },

    /** Plays the selection, with one more card if given. False if that is not legal now. */
    play(also?: string): boolean {
      const cards = view.hand.filter((card) => card === also || selected.includes(card));
      if (!turn || !lookUp(turn, cards)) return false;
      setChosen(cards);
      send(cards.join(" "));
      return true;
    },
  };
}

export type Player = ReturnType<typeof usePlayer>;
