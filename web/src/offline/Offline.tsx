import "./offline.css";
import { useEffect, useState } from "preact/hooks";
import type { GameEntry } from "../games/contract";
import { botsFor } from "../home/open";
import { Setup } from "../home/Setup";
import { Tray } from "../home/Tray";
import { language, t } from "../i18n";
import { connection } from "../net";
import { python } from "../python";
import { entries, gameInfo, gameName, server } from "../shell/games";
import { useBusy, useLoaded } from "../shell/hooks";
import { Leaf } from "../shell/Leaf";
import { attempt, explain } from "../shell/refusals";
import { useHoldUpgrade } from "../shell/upgrade";
import { Button, Confirm, Icon, IconButton } from "../ui";
import { type Abilities, abilities } from "./abilities";
import { download, look, progress, rememberPlayer, remove, supported, whole } from "./copy";
import { openPractice } from "./practice";
import { type Save, saves } from "./saves";

function Unavailable() {
  const why = t(
    isSecureContext
      ? [
          "这个浏览器不支持离线保存。请换用系统自带的浏览器，并退出无痕模式。",
          "This browser cannot keep an offline copy. Try your device's own browser, outside private browsing.",
        ]
      : [
          "离线练习需要 HTTPS，而这台服务器用的是普通的 HTTP。请服务器的主人开启 HTTPS；联网对局不受影响。",
          "Offline play needs HTTPS, and this server uses plain HTTP. Ask its host to turn HTTPS on. Online play is not affected.",
        ],
  );
  return (
    <p class="caution" data-testid="offline-unavailable">
      <Icon name="lock" />
      {why}
    </p>
  );
}

function Download() {
  const done = progress.value;
  useHoldUpgrade(done !== null);
  if (done === null) {
    return (
      <Button
        kind="primary"
        icon="download"
        data-testid="download"
        onClick={() => attempt(download())}
      >
        {t(["下载离线版（约 7 MB）", "Download for offline play (7 MB)"])}
      </Button>
    );
  }
  return (
    <label class="offline-progress">
      <span class="grow">{t(["正在下载…", "Downloading…"])}</span>
      <b>{Math.floor(done * 100)}%</b>
      <progress value={done} />
    </label>
  );
}

function Unfinished() {
  const [round, setRound] = useState(0);
  const [doomed, setDoomed] = useState<Save | null>(null);
  const { value: tables } = useLoaded(String(round), async () => {
    const all = await saves.all();
    // A finished table is kept for a day, for a tab that is still looking at its result.
    const old = all.filter(
      ({ phase, touched }) => phase === "over" && touched < Date.now() - 864e5,
    );
    await Promise.all(old.map(({ id }) => saves.delete(id)));
    return all.filter(({ phase }) => phase !== "over").sort((a, b) => b.touched - a.touched);
  });
  // Python takes seconds to start, so the list does not wait for it.
  const { value: resumable } = useLoaded(tables?.length ? String(round) : null, () =>
    python<boolean[]>({ t: "resumable", saves: tables?.map(({ text }) => text) }),
  );
  if (!tables?.length) return null;
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <section class="panel offline-saves">
      <h2>{t(["没打完的练习", "Unfinished practice"])}</h2>
      <ul class="ledger">
        {tables.map((save, index) => (
          <li key={save.id} class="entry">
            <span class="grow">
              <b>{gameName(save.game)}</b>
              <small class="soft">{when.format(save.touched)}</small>
            </span>
            <IconButton icon="bin" label={t(["删除", "Delete"])} onClick={() => setDoomed(save)} />
            {resumable?.[index] === false ? (
              <small class="soft" data-testid="outdated-save">
                {t(["规则已更新，无法继续", "The rules have changed"])}
              </small>
            ) : (
              <a
                class="button primary"
                href={`#/practice/${save.id}`}
                data-testid={`resume-${save.game}`}
              >
                {t(["继续", "Resume"])}
              </a>
            )}
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={t(["删除这一局？", "Delete this game?"])}
          text={t(["删除后就不能接着打了。", "It cannot be resumed afterwards."])}
          action={t(["删除", "Delete"])}
          onConfirm={() => attempt(saves.delete(doomed.id)).then(() => setRound(round + 1))}
          onClose={() => setDoomed(null)}
        />
      )}
    </section>
  );
}

interface TrayProps {
  game: string;
  entry: GameEntry;
  onDevice: Abilities | undefined;
}

function PracticeTray({ game, entry, onDevice }: TrayProps) {
  const [setup, setSetup] = useState(false);
  const [busy, run] = useBusy();
  const info = gameInfo(game);
  if (!info) return null;
  const play = () =>
    run(openPractice({ game, options: entry.quickOptions, bots: botsFor(game, "normal") }));
  return (
    <>
      <Tray entry={entry}>
        {" "}
        <Button kind="gold" disabled={busy} data-testid={`practise-${game}`} onClick={play}>
          {busy && <i class="spinner" />}
          {t(["开始练习", "Practise"])}
        </Button>
        <Button disabled={!onDevice} data-testid={`custom-${game}`} onClick={() => setSetup(true)}>
          {t(["自定义", "Custom"])}
        </Button>
      </Tray>
      {setup && onDevice && (
        <Setup
          game={{ ...info, ...onDevice }}
          against="bots"
          practise={openPractice}
          onClose={() => setSetup(false)}
        />
      )}
    </>
  );
}

function Ready() {
  const [removing, setRemoving] = useState(false);
  const info = connection.status.value === "online" ? server.value : null;
  useEffect(() => {
    if (info) rememberPlayer({ info }).catch(() => {});
  }, [info]);
  // This also starts Python while the player chooses.
  const { value: games, refused } = useLoaded("abilities", abilities);
  return (
    <>
      {refused && (
        <p class="panel fault" role="alert">
          {explain(refused)}
        </p>
      )}
      <Unfinished />
      {[...entries].map(([game, entry]) => (
        <PracticeTray key={game} game={game} entry={entry} onDevice={games?.[game]} />
      ))}
      <section class="panel stack" data-testid="offline-ready">
        <p class="offline-done">
          <Icon name="check" />
          {t(["已下载，没有网络也能玩。", "Ready to play offline."])}
        </p>
        <p class="soft">
          {t([
            "练习不计等级分，没有奖励。在浏览器菜单里选“安装”或“添加到主屏幕”，就能像应用一样打开牌桌。",
            "Practice is unrated and earns no reward. To open Paizhuo like an app, choose Install or Add to Home Screen in your browser's menu.",
          ])}
        </p>
        <Button kind="quiet" small icon="bin" onClick={() => setRemoving(true)}>
          {t(["删除离线版", "Remove the download"])}
        </Button>
      </section>
      {removing && (
        <Confirm
          title={t(["删除离线版？", "Remove the download?"])}
          text={t([
            "联网后可以重新下载，没打完的练习会留着。",
            "You can download it again when online. Unfinished games are kept.",
          ])}
          action={t(["删除", "Remove"])}
          onConfirm={() => attempt(remove())}
          onClose={() => setRemoving(false)}
        />
      )}
    </>
  );
}

export function Offline() {
  useEffect(() => void (supported && look()), []);
  return (
    <Leaf title={t(["离线练习", "Offline play"])}>
      {whole.value && <Ready />}
      {(whole.value === false || !supported) && (
        <section class="panel stack">
          <h2>{t(["没有网络也能玩", "Play with no network"])}</h2>
          <p>
            {t([
              "下载一次，就能随时和机器人对局，关掉浏览器也能接着打。练习不计等级分，没有奖励。",
              "Download once to play the bots anywhere. A game survives closing the browser. It is practice: unrated, with no rewards.",
            ])}
          </p>
          {supported ? <Download /> : <Unavailable />}
        </section>
      )}
    </Leaf>
  );
}
