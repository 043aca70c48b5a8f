import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type Text, t } from "../i18n";
import { connection, noNetwork, token } from "../net";
import { keepsCopy } from "../offline/presence";
import { Button, IconButton } from "../ui";
import { useLasting } from "./hooks";
import { Landscape, Shore } from "./Landscape";
import { explain } from "./refusals";
import { back, go, route } from "./route";

export function HomeButton({ to = "" }) {
  return (
    <IconButton
      icon="back"
      label={t(["回首页", "Home"])}
      data-testid="home"
      onClick={() => go(to)}
    />
  );
}

export function BackButton() {
  return <IconButton icon="back" label={t(["返回", "Back"])} data-testid="back" onClick={back} />;
}

/** Three cards, being shuffled unless they are `still`. */
export function Cards({ still = false }) {
  return (
    <div class={`shuffle ${still ? "still" : ""}`} aria-hidden="true">
      <i />
      <i />
      <i />
    </div>
  );
}

/** The server turned the last socket away because this player or address has too many. */
const crowded = signal(false);
connection.listen((message) => {
  crowded.value = message.t === "refused" && message.code === "too_many_sockets";
});

function outage(playing: boolean): Text {
  if (noNetwork.value) {
    return playing
      ? ["网络已断开，出的牌联网后会自动发送", "Offline. Moves will be sent later."]
      : ["网络已断开", "You are offline"];
  }
  if (crowded.value) return ["打开的页面太多，请关掉几个", "Too many tabs are open. Close some."];
  if (connection.status.value !== "paused") return ["正在重新连接…", "Reconnecting…"];
  return playing
    ? ["服务器暂停中，计时已停，稍后自动继续", "Server paused, clocks stopped. Play will resume."]
    : ["服务器暂停中，稍后自动恢复", "The server has paused. It will resume."];
}

/** Says so when the server has been out of reach for a moment. */
export function Reconnecting({ playing = false }) {
  // With an offline copy, the home page has its own word for this.
  const offline = /^(offline|practice)/.test(route.value) || (keepsCopy.value && !route.value);
  const needed = token.value !== null && !offline;
  const cut = noNetwork.value || ["connecting", "paused"].includes(connection.status.value);
  const lost = useLasting(cut && needed, 900);
  return (
    <div class="reconnecting" role="status">
      {lost && (
        <p data-testid="reconnecting">
          {!noNetwork.value && <i class="spinner" />}
          {t(outage(playing))}
        </p>
      )}
    </div>
  );
}

interface PageProps {
  /** The row at the top. By default, the way home. */
  top?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A scrolling screen on the landscape. */
export function Page({ top = <HomeButton />, children, ...rest }: PageProps) {
  return (
    <div class="page">
      <Landscape />
      <Shore />
      <header class="page-top">
        {top}
        <Reconnecting />
      </header>
      <main class={rest.class}>{children}</main>
    </div>
  );
}

export function Loading({ text = t(["正在铺桌…", "Setting the table…"]) }) {
  return (
    <Page class="notice">
      <Cards />
      <h1>{text}</h1>
    </Page>
  );
}

/** A dead end, by its refusal code, with the way out. */
export function Trouble({ code }: { code: string }) {
  const reload = [
    "network",
    "wrong_version",
    "server_error",
    "not_saved",
    "no_python",
    "no_storage",
  ].includes(code);
  return (
    <Page class="notice">
      <Cards still />
      <h1 data-testid="trouble" data-code={code}>
        {explain(code)}
      </h1>
      <Button kind="primary" onClick={() => (reload ? location.reload() : go(""))}>
        {t(reload ? ["刷新页面", "Reload"] : ["回大厅", "Back to the lobby"])}
      </Button>
    </Page>
  );
}
