import { useState } from "preact/hooks";
import type { GameScreens } from "../games/contract";
import { t } from "../i18n";
import type { TableState } from "../net/fold";
import { SyncNote } from "../room/ActionSync";
import { Invitation } from "../room/Invitation";
import { AccessSwitches, Terms } from "../room/Terms";
import { Settings } from "../shell/Settings";
import { Button, Confirm, IconButton, Sheet } from "../ui";
import type { OptionValues } from "../wire.generated";
import type { Session } from "./session";

export function RulesButton({ screens, options }: { screens: GameScreens; options: OptionValues }) {
  const [open, setOpen] = useState(false);
  const title = t(["规则", "Rules"]);
  return (
    <>
      <IconButton icon="help" label={title} data-testid="rules" onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <screens.Rules options={options} />
        </Sheet>
      )}
    </>
  );
}

export function MenuButton({ session, state }: { session: Session; state: TableState }) {
  const [open, setOpen] = useState<"menu" | "takeover" | "resign" | null>(null);
  const close = () => setOpen(null);
  const { info } = state;
  const own = session.own.value;
  const playing = own && info.phase === "playing" && own.takeover !== "resigned";
  const atStake = session.rewardAtStake.value;

  function handOver() {
    setOpen(atStake ? "takeover" : null);
    if (!atStake) session.takeover(true);
  }

  return (
    <>
      <IconButton
        icon="menu"
        label={t(["菜单", "Menu"])}
        data-testid="menu"
        onClick={() => setOpen("menu")}
      />
      {open === "menu" && (
        <Sheet title={t(["这一桌", "This table"])} onClose={close}>
          <div class="stack">
            {playing && (
              <div class="menu-actions">
                <Button
                  icon="bot"
                  disabled={own.takeover !== null}
                  data-testid="takeover"
                  onClick={handOver}
                >
                  {t(["托管", "Let a bot play"])}
                </Button>
                <Button icon="flag" data-testid="resign" onClick={() => setOpen("resign")}>
                  {t(["认输", "Resign"])}
                </Button>
              </div>
            )}
            <SyncNote session={session} info={info} />
            <Terms info={info} />
            <Settings />
            <AccessSwitches session={session} info={info} />
            {!session.local && info.access.spectators && !info.access.locked && (
              <Invitation table={state.table} toWatch />
            )}
          </div>
        </Sheet>
      )}
      {open === "takeover" && playing && (
        <Confirm
          title={t(["交给机器人？", "Let a bot play?"])}
          text={t([
            "机器人帮过忙，这一局就没有奖励了。",
            "Once a bot has helped, this game earns no reward.",
          ])}
          action={t(["托管", "Let it play"])}
          onConfirm={() => session.takeover(true)}
          onClose={close}
        />
      )}
      {open === "resign" && playing && (
        <Confirm
          title={t(["确定认输？", "Resign this game?"])}
          text={t(["这一局会记为你输，不能反悔。", "It counts as a loss and cannot be undone."])}
          action={t(["认输", "Resign"])}
          onConfirm={session.resign}
          onClose={close}
        />
      )}
    </>
  );
}
