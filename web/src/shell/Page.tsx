import type { ComponentChildren } from "preact";
import { t } from "../i18n";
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

/** Says so when the server has been out of reach for a moment. */
export function Reconnecting({ playing = false }) {
  // With an offline copy, the home page has its own word for this.
  const offline = /^(offline|practice)/.test(route.value) || (keepsCopy.value && !route.value);
  const needed = token.value !== null && !offline;
  const paused = connection.status.value === "paused";
  const cut = noNetwork.value || paused || connection.status.value === "connecting";
  const lost = useLasting(cut && needed, 900);
  const unplugged = t(
    playing
      ? ["网络已断开，出的牌联网后会自动发送", "Offline. Moves will be sent later."]
      : ["网络已断开", "You are offline"],
  );
  const waiting = t(
    !paused
      ? ["正在重新连接…", "Reconnecting…"]
      : playing
        ? [
            "服务器暂停中，计时已停，稍后自动继续",
            "Server paused, clocks stopped. Play will resume.",
          ]
        : ["服务器暂停中，稍后自动恢复", "The server has paused. It will resume."],
  );
  return (
    <div class="reconnecting" role="status">
      {lost && (
        <p data-testid="reconnecting" data-status={connection.status.value}>
          {!noNetwork.value && <i class="spinner" />}
          {noNetwork.value ? unplugged : waiting}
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
