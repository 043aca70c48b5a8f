// What the shell and a game's folder promise each other. Each folder's index.ts default-exports
// a GameEntry, and the shell finds them by glob, so it never names a game.

import type { ComponentChildren, ComponentType } from "preact";
import type { Advice, OptionValues, Result } from "../wire.generated";

/** A text in both languages: [Chinese, English]. `t()` picks one. */
export type Text = readonly [zh: string, en: string];

export interface OptionLabel {
  name: Text;
  /** By `String(value)`. */
  values: Record<string, { name: Text; hint?: Text }>;
  /** False where the other choices leave this option without effect. */
  applies?: (options: OptionValues, solo: boolean) => boolean;
}

/** The small part of a game that the home page loads. */
export interface GameEntry {
  name: Text;
  tagline: Text;
  Emblem: ComponentType;
  options: Record<string, OptionLabel>;
  /** Each bot level, in one short word, and how it plays. The shell names the bots. */
  bots: Record<string, { name: Text; hint: Text }>;
  /** The options of the one-tap game against bots, which must open on a move. */
  quickOptions: OptionValues;
  /** The title of `GameScreens.Collection`, if the game has one. */
  collection?: Text;
  /** Must use a dynamic import, so that a game's code and art load only when it is played. */
  load: () => Promise<GameScreens>;
}

export interface TableProps<View = unknown, Event = unknown, Content = unknown, Preview = unknown> {
  options: OptionValues;
  content: Content;
  /** Whose view this is. A spectator has none, and sees seat 0 at the bottom. */
  seat: number | null;
  view: View;
  /** The match's whole log up to this view. */
  events: Event[];
  /** How many of `events`, at the end, have just happened. 0 after a reload or a jump. */
  fresh: number;
  toAct: number[];
  /** Set only while this page may act: not while a move is unanswered, nor in a replay. */
  turn: { legal: string[]; previews: Preview[] } | null;
  /** When the time for `turn` runs out, on the scale of `performance.now()`, if it has a clock. */
  deadline?: number | null;
  /** Each seat's display name. */
  names: string[];
  /** The shell's plate for a seat: avatar, name, clock, away and takeover marks, chat bubble. */
  Plate: ComponentType<{ seat: number; children?: ComponentChildren }>;
  /** In a replay with all hands open, every seat's own view. */
  openViews: View[] | null;
  /** This match can earn no reward: a bot has helped, or the deal is known. */
  forfeited: boolean;
  /** The coach's move for this position, to select or light up. A new object asks for it again. */
  advice: Advice | null;
  /** Resolves to whether it was accepted. The shell shows a refusal. */
  act: (action: string) => Promise<boolean>;
  /** `Game.answer` for this seat; null for a spectator and in a replay. */
  ask: (<Answer>(question: string) => Promise<Answer>) | null;
}

export interface GameScreens {
  /** Fills the space that the shell gives it, without scrolling the page. */
  Table: ComponentType<TableProps<never, never, never, never>>;
  /** How the scores came about and what was won, inside the shell's result sheet. */
  Breakdown: ComponentType<TableProps<never, never, never, never> & { result: Result }>;
  /** A short account of the rules, inside a sheet. `options` are those of the table. */
  Rules: ComponentType<{ options?: OptionValues }>;
  /** The player's saved data. `contentFor` fetches the content for some options. */
  Collection?: ComponentType<{
    saved: Record<string, unknown>;
    contentFor: (options: OptionValues) => Promise<unknown>;
  }>;
  /** An action in a few words, for hints and reviews. The position is the one before it. */
  moveName: (action: string, before: { content: never; view: never; events: never[] }) => string;
  /** The game's own refusal codes. */
  refusals: Record<string, Text>;
  /** Milliseconds to leave these new events on screen before the next bot's move is shown. */
  pause: (events: never[]) => number;
  /** Whether a bot's help would cost this seat a reward, so that the shell warns first. */
  rewardAtStake?: (view: never) => boolean;
}
