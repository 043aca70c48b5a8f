import { useLayoutEffect, useState } from "preact/hooks";
import type { TableProps } from "../games/contract";
import { t } from "../i18n";
import { Button, sound } from "../ui";
import { actionsWith, cardsIn, covers } from "./layout";
import { Face } from "./Value";
import type { Words } from "./words";

type Props = Pick<TableProps, "turn" | "act" | "advice"> & { hand: string[]; words: Words };

/** The seat's cards, and a button for each legal action that uses just the chosen ones. */
export function Hand({ hand, turn, act, advice, words }: Props) {
  // A choice is by place in the hand, so it holds only while the hand and the actions do.
  const decision = JSON.stringify([hand, turn?.legal]);
  const [choice, setChoice] = useState({ decision, places: [] as number[] });
  const places = choice.decision === decision ? choice.places : [];
  const choose = (places: number[]) => setChoice({ decision, places });

  useLayoutEffect(() => {
    const free: (string | null)[] = [...hand];
    const claim = (card: string) => {
      const place = free.indexOf(card);
      free[place] = null;
      return place;
    };
    if (advice || !turn) choose(advice ? cardsIn(advice.action, hand).map(claim) : []);
  }, [advice]);

  // Where the actions are countless, the coach's may not be listed.
  const legal = turn ? [...new Set([...turn.legal, ...(advice ? [advice.action] : [])])] : [];
  const uses = legal.map((action) => cardsIn(action, hand));
  const at = (places: number[]) => places.map((place) => hand[place] ?? "");
  const possible = (places: number[]) => uses.some((cards) => covers(cards, at(places)));
  const actions = actionsWith(legal, hand, at(places));

  function tap(place: number) {
    sound("tap");
    if (places.includes(place)) choose(places.filter((each) => each !== place));
    else choose(possible([...places, place]) ? [...places, place] : [place]);
  }
  function play(action: string) {
    choose([]);
    act(action);
  }

  return (
    <div class="any-hand">
      <div class="any-actions">
        {actions.map((action) => (
          <Button
            key={action}
            kind={places.length ? "gold" : "plain"}
            class={action === advice?.action ? "advised" : ""}
            data-testid="action"
            onClick={() => play(action)}
          >
            <span class="any-verb">
              {hand.includes(action)
                ? t(["出 {card}", "Play {card}"], { card: words.value(action) })
                : words.action(action)}
            </span>
          </Button>
        ))}
        {turn && !actions.length && (
          <p>
            {t(places.length ? ["再选几张", "Choose more"] : ["该你了，请选牌", "Choose a card"])}
          </p>
        )}
      </div>
      <div class={`any-cards ${hand.length > 5 ? "many" : ""}`} data-testid="hand">
        {hand.map((card, place) => (
          <button
            key={`${place} ${card}`}
            type="button"
            class={turn && !possible([place]) ? "unusable" : ""}
            disabled={!possible([place])}
            aria-pressed={places.includes(place)}
            data-card={card}
            onClick={() => tap(place)}
          >
            <Face name={words.value(card)} />
          </button>
        ))}
      </div>
    </div>
  );
}
