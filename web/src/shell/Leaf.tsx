// The frame and the in-between states of the screens that are read rather than played.

import "./leaf.css";
import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { connection } from "../net";
import { useLasting } from "./hooks";
import { BackButton, Cards, Page } from "./Page";
import { explain } from "./refusals";

interface Props {
  title: string;
  wide?: boolean;
  children: ComponentChildren;
}

export function Leaf({ title, wide, children }: Props) {
  const top = (
    <>
      <BackButton />
      <h1 class="leaf-title">{title}</h1>
    </>
  );
  return (
    <Page top={top} class="leaf">
      <div class={`stack ${wide ? "wide" : ""}`}>{children}</div>
    </Page>
  );
}

export function Empty({ children }: { children: ComponentChildren }) {
  return (
    <div class="empty-state" data-testid="empty">
      <Cards still />
      {children}
    </div>
  );
}

/** Stands in for something that `useLoaded` has not brought. */
export function Pending({ refused }: { refused?: string | undefined }) {
  const offline = useLasting(["connecting", "paused"].includes(connection.status.value), 2000);
  const waiting = t(
    offline
      ? ["暂时连不上服务器，连上后会自动显示。", "No connection. This will load once it is back."]
      : ["正在加载…", "Loading…"],
  );
  return (
    <div class="empty-state pending" role="status">
      <Cards still={Boolean(refused)} />
      <p class="soft">{refused ? explain(refused) : waiting}</p>
    </div>
  );
}
