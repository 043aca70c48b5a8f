import { useState } from "preact/hooks";
import type { GameEntry } from "../games/contract";
import { t } from "../i18n";
import { useCutOff } from "../offline/presence";
import { gameInfo } from "../shell/games";
import { useBusy } from "../shell/hooks";
import { go } from "../shell/route";
import { Button } from "../ui";
import { playBots } from "./open";
import { Setup } from "./Setup";
import { Tray } from "./Tray";

export function GameTray({ game, entry }: { game: string; entry: GameEntry }) {
  const [setup, setSetup] = useState<"friends" | "bots" | null>(null);
  const [busy, run] = useBusy();
  const info = gameInfo(game);
  const cutOff = useCutOff();
  const play = () => (cutOff ? go("offline") : run(playBots(game)));
  return (
    <>
      <Tray entry={entry}>
        {" "}
        <Button kind="gold" disabled={busy || !info} data-testid={`play-${game}`} onClick={play}>
          {busy && <i class="spinner" />}
          {t(["马上开局", "Play now"])}
        </Button>
        <Button
          disabled={!info}
          data-testid={`friends-${game}`}
          onClick={() => setSetup("friends")}
        >
          {t(["约朋友", "Friends"])}
        </Button>
        <Button disabled={!info} data-testid={`custom-${game}`} onClick={() => setSetup("bots")}>
          {t(["自定义", "Custom"])}
        </Button>
      </Tray>
      {setup && info && <Setup game={info} against={setup} onClose={() => setSetup(null)} />}
    </>
  );
}
