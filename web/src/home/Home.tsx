import "./home.css";
import { useState } from "preact/hooks";
import type { GameEntry } from "../games/contract";
import { language, type Text, t } from "../i18n";
import { becomeGuest, changeLooks, me } from "../net";
import { OfflineCall } from "../offline/presence";
import { entries, gameInfo, server } from "../shell/games";
import { LooksForm } from "../shell/LooksForm";
import { randomLooks } from "../shell/nickname";
import { Page } from "../shell/Page";
import { attempt } from "../shell/refusals";
import { Settings } from "../shell/Settings";
import { Avatar, Button, Icon, IconButton, type IconName, Sheet } from "../ui";
import { muted } from "../ui/sound";
import { GameTray } from "./GameTray";
import { Lobby } from "./Lobby";
import { Unfinished } from "./Unfinished";

function Identity() {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const player = me.value;
  if (!player) return null;
  return (
    <>
      <button type="button" class="identity" data-testid="me" onClick={() => setOpen(true)}>
        <Avatar number={player.avatar} />
        <span class="grow">{player.name}</span>
        <Icon name="edit" />
      </button>
      {open && (
        <Sheet title={t(["昵称与头像", "Nickname and avatar"])} onClose={close}>
          <div class="stack">
            <LooksForm
              initial={player}
              action={t(["保存", "Save"])}
              save={(looks) => changeLooks(looks).then(close)}
            />
            <p class="soft">
              {t(["朋友可以用这个 ID 邀请你：", "Friends can invite you by this ID: "])}
              <b class="player-id">{player.id}</b>
            </p>
            <div class="menu-actions">
              <a class="button" href="#/player">
                <Icon name="log" />
                {t(["我的战绩", "My games"])}
              </a>
              <a class="button" href="#/account">
                <Icon name="person" />
                {t(player.username ? ["账号", "Account"] : ["注册 / 登录", "Sign up or in"])}
              </a>
            </div>
            <Button
              kind="quiet"
              icon="people"
              data-testid="another-guest"
              onClick={() => attempt(becomeGuest(randomLooks(), true).then(close))}
            >
              {t(["在这个标签页换一位游客", "Another guest in this tab"])}
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}

function Top() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Identity />
      <span class="home-gap" />
      <Button
        kind="quiet"
        class="square language"
        lang={t(["en", "zh-Hans"])}
        data-testid="language"
        onClick={() => (language.value = language.value === "zh" ? "en" : "zh")}
      >
        {t(["EN", "中文"])}
      </Button>
      <IconButton
        icon={muted.value ? "muted" : "sound"}
        label={t(muted.value ? ["打开声音", "Unmute"] : ["静音", "Mute"])}
        onClick={() => (muted.value = !muted.value)}
      />
      <IconButton icon="settings" label={t(["设置", "Settings"])} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={t(["设置", "Settings"])} onClose={() => setOpen(false)}>
          <Settings />
        </Sheet>
      )}
    </>
  );
}

function Elsewhere({ games }: { games: [string, GameEntry][] }) {
  const link = (path: string, icon: IconName, name: Text) => (
    <a key={path} class="button quiet small" href={`#/${path}`} data-testid={`to-${path}`}>
      <Icon name={icon} />
      {t(name)}
    </a>
  );
  return (
    <nav class="elsewhere">
      {link("player", "log", ["我的战绩", "My games"])}
      {link("leaders", "cup", ["排行榜", "Leaderboard"])}
      {games.map(
        ([game, { collection }]) => collection && link(`collection/${game}`, "star", collection),
      )}
      {link("replay", "file", ["打开牌谱", "Open a record"])}
      {link("offline", "download", ["离线练习", "Offline play"])}
      {link("account", "person", ["账号", "Account"])}
    </nav>
  );
}

export function Home() {
  const games = [...entries].filter(([game]) => !server.value || gameInfo(game));
  return (
    <Page top={<Top />} class="home">
      <hgroup>
        <h1 class="wordmark brush" lang="zh-Hans">
          牌桌
        </h1>
        <p>{t(["三两好友，随时开局", "Paizhuo · pull up a chair"])}</p>
      </hgroup>
      <OfflineCall />
      <Unfinished />
      <div class="trays">
        {games.map(([game, entry]) => (
          <GameTray key={game} game={game} entry={entry} />
        ))}
      </div>
      <Lobby />
      <Elsewhere games={games} />
    </Page>
  );
}
