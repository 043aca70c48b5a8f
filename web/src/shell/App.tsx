import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Home } from "../home/Home";
import { t } from "../i18n";
import { Calls } from "../lobby/Calls";
import { becomeGuest, connection, token } from "../net";
import { persist } from "../net/http";
import { TableRoute } from "../table/TableRoute";
import { Toasts } from "../ui";
import { LooksForm } from "./LooksForm";
import { lazy } from "./lazy";
import { randomLooks } from "./nickname";
import { Page, Trouble } from "./Page";
import { attempt } from "./refusals";
import { route } from "./route";

const Account = lazy(async () => (await import("../account/Account")).Account);
const Transfer = lazy(async () => (await import("../account/Transfer")).Transfer);
const Profile = lazy(async () => (await import("../players/Profile")).Profile);
const Leaders = lazy(async () => (await import("../players/Leaders")).Leaders);
const Collection = lazy(async () => (await import("../players/Collection")).Collection);
const Replay = lazy(async () => (await import("../replay/ReplayRoute")).ReplayRoute);
const Offline = lazy(async () => (await import("../offline/Offline")).Offline);
const Practice = lazy(async () => (await import("../offline/PracticeRoute")).PracticeRoute);

/** By the first part of the route. Each gets the second: "#/t/ABC" is `t("ABC")`. */
const SCREENS = new Map<string, (argument: string) => ComponentChild>([
  ["", () => <Home />],
  ["t", (code) => <TableRoute key={token.value} code={code} intent="join" />],
  ["watch", (code) => <TableRoute key={token.value} code={code} intent="watch" />],
  ["account", () => <Account key={token.value} argument="" />],
  ["transfer", (code) => <Transfer argument={code} />],
  ["player", (id) => <Profile argument={id} />],
  ["leaders", (game) => <Leaders argument={game} />],
  ["collection", (game) => <Collection argument={game} />],
  ["replay", (match) => <Replay argument={match} />],
  ["offline", () => <Offline argument="" />],
  ["practice", (id) => <Practice argument={id} />],
]);

/** All that someone who was sent a link is asked. */
function Welcome() {
  const [looks] = useState(randomLooks);
  return (
    <Page class="notice">
      <h1 class="wordmark brush" lang="zh-Hans">
        牌桌
      </h1>
      <section class="panel stack">
        <h2>{t(["朋友邀你入座，怎么称呼？", "You are invited. Your name?"])}</h2>
        <LooksForm initial={looks} action={t(["入座", "Sit down"])} save={becomeGuest} />
      </section>
    </Page>
  );
}

export function App() {
  // Chat apps add a query to the links that they open, sometimes after the hash.
  const [name = "", argument = ""] = route.value.split(/[/?&]/);
  const stranger = token.value === null;
  const invited = name === "t";
  // Whoever brings a transfer code is about to be someone already.
  const nameless = stranger && !invited && name !== "transfer";

  useEffect(() => {
    if (nameless) attempt(persist(() => becomeGuest(randomLooks())));
  }, [nameless]);

  function screen() {
    if (connection.status.value === "outdated") return <Trouble code="wrong_version" />;
    if (connection.status.value === "banned") return <Trouble code="banned" />;
    if (stranger && invited) return <Welcome />;
    return SCREENS.get(name)?.(argument) ?? <Trouble code="not_found" />;
  }

  return (
    <>
      <div key={route.value}>{screen()}</div>
      <Calls />
      <Toasts />
    </>
  );
}
