import "./generic.css";
import { signal } from "@preact/signals";
import type { GameScreens, TableProps } from "../games/contract";
import { t } from "../i18n";
import { toast } from "../ui";
import type { GameInfo } from "../wire.generated";
import { wordOf } from "./entry";
import { loadScript, type Script, Scripted } from "./Scripted";
import { Table } from "./Table";
import { wordsFor } from "./words";

const PAUSE = 700;

export async function screensFor(info: GameInfo): Promise<GameScreens> {
  const words = wordsFor(info);
  const script = signal<Script | null>(null);

  /** A clock may be running, so the match goes on in the generic view. */
  function fail(error: unknown) {
    console.error(error);
    script.value = null;
    toast(
      t([
        "这个游戏的画面出错了，已换成通用画面。",
        "This game's own view failed, so here is the plain one.",
      ]),
    );
  }
  if (info.scripted) await loadScript(info.name).then((it) => (script.value = it), fail);

  return {
    Table: (given) => {
      const table = given as TableProps;
      if (!script.value) return <Table {...table} words={words} />;
      return <Scripted script={script.value} table={table} onFailure={fail} />;
    },
    Breakdown: () => null,
    Rules: () => {
      const rules = wordOf(info, "rules") ?? [
        "这个游戏没有附带规则说明。",
        "This game came with no rules to read.",
      ];
      return (
        <div class="stack">
          {t(rules)
            .split("\n")
            .map((line) => (
              <p key={line}>{line}</p>
            ))}
        </div>
      );
    },
    moveName: words.action,
    refusals: {},
    pause: (events) => (events.length ? PAUSE : 0),
  };
}
