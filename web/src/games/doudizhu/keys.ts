import { useLayoutEffect } from "preact/hooks";
import type { Text } from "../../i18n";
import { type Props, RANKS, rankOf } from "./cards";
import type { Player } from "./player";

export const KEYS: [string, Text][] = [
  ["← →", ["在手牌间移动", "Move along the hand"]],
  ["Space", ["选中或放回", "Select a card or put it back"]],
  ["2–9 0 J Q K A", ["按点数选牌，再按多选一张", "Select by rank; again for one more"]],
  ["B R", ["选小王、大王", "Select the black or red joker"]],
  ["Enter", ["出牌", "Play"]],
  ["H", ["提示：逐个换能出的牌", "Cycle through the plays you can make"]],
  ["P", ["不出、不叫、不加倍", "Pass"]],
  ["1 2 3", ["叫分；1 也是叫、抢地主和加倍", "Bid; 1 also calls, robs or doubles"]],
  ["Esc", ["重选", "Clear the selection"]],
];

function moveFocus(step: number) {
  const cards = [...document.querySelectorAll<HTMLElement>(".ddz-hand button")];
  const at = cards.indexOf(document.activeElement as HTMLElement);
  const from = at < 0 && step < 0 ? 0 : at;
  cards[(from + step + cards.length) % cards.length]?.focus();
}

/** What a key does now, if anything. */
function meaning(key: string, { view, turn }: Props, player: Player) {
  const { selected } = player;
  if (key === "ARROWLEFT") return () => moveFocus(-1);
  if (key === "ARROWRIGHT") return () => moveFocus(1);
  if (key === "ESCAPE") return () => player.choose([]);
  if (key === "P") return turn?.legal.includes("pass") && (() => player.send("pass"));
  if (view.phase !== "play") {
    const meant = key === "1" ? ["bid 1", "call", "rob", "double"] : [`bid ${key}`];
    const action = turn?.legal.find((each) => meant.includes(each));
    return action && (() => player.send(action));
  }
  if (key === "ENTER") return () => player.play();
  if (key === "H") return player.hints.next;
  const rank = key === "0" || key === "1" ? "T" : key;
  if (![...RANKS].includes(rank)) return null;
  const alike = view.hand.filter((card) => rankOf(card) === rank);
  const next = alike.find((card) => !selected.includes(card));
  return () => player.toggle(next ? [next] : alike);
}

export function useKeys(props: Props, player: Player): void {
  useLayoutEffect(() => {
    if (!player.active) return;
    function onKey(event: KeyboardEvent) {
      const key = event.key.toUpperCase();
      const target = event.target instanceof Element ? event.target : document.body;
      const modified = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
      const held = event.repeat && !key.startsWith("ARROW");
      const pressing = key === "ENTER" && target.closest("a, button:not([data-id])");
      if (modified || held || pressing || document.querySelector("dialog[open]")) return;
      const work = meaning(key, props, player);
      if (!work) return;
      event.preventDefault();
      work();
    }
    // Ahead of the shell, which skips to the player's turn on any key: the key that does so
    // must not also answer a turn that nobody has seen.
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });
}
