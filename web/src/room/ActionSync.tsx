// What players are told about action sync: before they sit down, and while they are there.

import "./sync.css";
import { useState } from "preact/hooks";
import { type Text, t } from "../i18n";
import type { Mode } from "../python/mirrored";
import { serverRules } from "../shell/games";
import { Page } from "../shell/Page";
import { go } from "../shell/route";
import type { Session } from "../table/session";
import { Button, Confirm, Icon, Switch } from "../ui";
import type { TableInfo } from "../wire.generated";

const NAME: Text = ["动作同步", "Action sync"];
const QUESTION: Text = ["这一桌的牌不保密", "Cards are not secret here"];
const COST: Text = [
  "每位玩家的设备都能算出所有人的手牌和之后的牌，只适合信得过的朋友。",
  "Every player's device can work out all hands and draws, so play only with people you trust.",
];
const TERMS: Text = [
  "规则在你的设备上运行，出牌不用等网络。不计等级分，没有奖励，首次使用要下载约 6 MB。",
  "The rules run on your device, so your moves show at once. It is unrated, earns no reward, and downloads about 6 MB the first time.",
];
const AGREE: Text = ["知道了，入座", "I understand, sit down"];
const MODES: Record<Mode, Text> = {
  state: ["观战者只看得到公开的牌。", "Spectators see only what is public."],
  loading: ["正在下载规则，可以先玩着。", "Fetching the rules. You can play meanwhile."],
  action: ["规则正在这台设备上运行。", "The rules are running on this device."],
  failed: [
    "这台设备没能运行规则，已改由服务器计算，不影响对局。",
    "This device could not run the rules, so the server does. The game is not affected.",
  ],
};

const both = (first: Text, second: Text) => t(first) + t(["", " "]) + t(second);

const reveal = (note: Element | null) => note?.scrollIntoView({ block: "nearest" });

export function SyncSwitch(props: { on: boolean; onChange: (on: boolean) => void }) {
  return (
    <>
      <Switch
        testId="action-sync"
        label={t(NAME)}
        hint={t(["出牌不等网络，但牌不保密。", "Moves show at once, but cards are not secret."])}
        {...props}
      />
      {props.on && (
        <p class="sync-note" ref={reveal} data-testid="sync-cost">
          <Icon name="warning" />
          <span>{both(COST, TERMS)}</span>
        </p>
      )}
    </>
  );
}

export function Consent({ session, code }: { session: Session; code: string }) {
  return (
    <Page class="notice">
      <section class="panel stack consent" data-testid="consent">
        <Icon name="eye" />
        <h1>{t(QUESTION)}</h1>
        <p>{both(["桌主开启了动作同步。", "The owner chose action sync."], COST)}</p>
        <p class="soft">{t(TERMS)}</p>
        <Button
          kind="primary"
          data-testid="agree"
          onClick={async () => session.feed.agree(await serverRules())}
        >
          {t(AGREE)}
        </Button>
        <Button onClick={() => go(`watch/${code}`, { replace: true })}>
          {t(["只观战", "Just watch"])}
        </Button>
      </section>
    </Page>
  );
}

/** For a spectator who takes a free seat. */
export function SitButton({ session, info }: { session: Session; info: TableInfo }) {
  const [asking, setAsking] = useState(false);
  const sit = () => (info.sync === "action" ? setAsking(true) : session.command({ t: "join" }));
  return (
    <>
      <Button kind="gold" onClick={sit}>
        {t(["入座", "Sit down"])}
      </Button>
      {asking && (
        <Confirm
          title={t(QUESTION)}
          text={both(COST, TERMS)}
          action={t(AGREE)}
          onConfirm={async () => session.command({ t: "join", rules: await serverRules() })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function SyncNote({ session, info }: { session: Session; info: TableInfo }) {
  if (info.sync !== "action" || session.local) return null;
  const mode = session.mirrored.mode.value;
  return (
    <p class="sync-note" data-testid="sync-note" data-mode={mode}>
      <Icon name="eye" />
      <span>
        <b>{t(NAME)}</b>
        {both(COST, ["没有奖励。", "There is no reward."])}
        <small>{t(MODES[mode])}</small>
      </span>
    </p>
  );
}
