// A view that a game's package ships. docs/your-game.md is the contract for its authors.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableProps } from "../games/contract";
import { type Language, language } from "../i18n";
import { seatsFrom } from "./Table";

type Given = Omit<TableProps, "Plate" | "turn" | "forfeited" | "deadline"> & {
  legal: string[];
  previews: unknown[];
  language: Language;
};

export interface Script {
  draw: (root: HTMLElement, table: Given) => void;
  close?: (root: HTMLElement) => void;
}

export async function loadScript(game: string): Promise<Script> {
  const url = new URL(`api/games/${game}/script`, document.baseURI);
  const script = await import(/* @vite-ignore */ url.href);
  if (typeof script.draw !== "function") throw new TypeError(`${url} exports no draw function.`);
  return script;
}

interface Props {
  script: Script;
  table: TableProps;
  onFailure: (error: unknown) => void;
}

export function Scripted({ script, table, onFailure }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const { Plate, turn, forfeited: _forfeited, deadline: _deadline, ...rest } = table;
  const { view, events, seat, openViews, names } = rest;
  const spoken = language.value;

  // A script may hold on to `act` from an earlier call.
  const latest = useRef(table);
  latest.current = table;
  const act = async (action: string) => Boolean(latest.current.turn) && latest.current.act(action);

  // A chat line or a clock changes none of these, and a redraw could swallow a tap.
  const changes = [view, events.length, seat, Boolean(openViews), rest.advice, spoken];
  useLayoutEffect(() => {
    const element = root.current as HTMLElement;
    const { legal = [], previews = [] } = turn ?? {};
    const given = { ...rest, legal, previews, act, language: spoken };
    (async () => script.draw(element, given))().catch(onFailure);
  }, [...changes, JSON.stringify([turn?.legal, names])]);

  useLayoutEffect(() => {
    const element = root.current as HTMLElement;
    return () => void (async () => script.close?.(element))().catch(console.error);
  }, [script]);

  return (
    <div class="any-scripted">
      <div class="any-others">
        {seatsFrom(table).map((each) => (
          <Plate key={each} seat={each} />
        ))}
      </div>
      <div ref={root} class="any-root" data-testid="scripted" />
    </div>
  );
}
