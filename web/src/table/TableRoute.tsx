import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import type { TableState } from "../net/fold";
import type { LocalHost } from "../net/line";
import { Consent } from "../room/ActionSync";
import { Room } from "../room/Room";
import { loadScreens } from "../shell/games";
import { useLoaded } from "../shell/hooks";
import { Loading, Trouble } from "../shell/Page";
import { attempt } from "../shell/refusals";
import { rememberTable } from "../shell/route";
import { useChat } from "./chat";
import { Match } from "./Match";
import { isSolo } from "./seats";
import { Session } from "./session";

interface Props {
  code: string;
  intent: "join" | "watch";
  local?: LocalHost;
}

/** Waiting room, match and result, for one table. */
export function TableRoute({ code, intent, local }: Props) {
  const [session] = useState(() => new Session(code, intent, local));
  useLayoutEffect(() => () => session.close(), [session]);
  const state = session.feed.state.value;
  const barred = session.feed.barred.value;

  const unfinished =
    state && session.own.value && state.info.phase !== "over" && !state.info.closed;
  const resigned = session.own.value?.takeover === "resigned";
  const resume = barred || resigned || !unfinished ? null : state.table;
  const known = !local && Boolean(barred || session.own.value);
  useEffect(() => {
    if (known) rememberTable(resume);
  }, [known, resume]);

  if (barred === "action_sync") return <Consent session={session} code={code} />;
  if (barred) return <Trouble code={barred} />;
  return state ? <AtTable session={session} state={state} /> : <Loading />;
}

function AtTable({ session, state }: { session: Session; state: TableState }) {
  const { info } = state;
  const chat = useChat(state);
  const { value: screens, refused: noScreens } = useLoaded(info.game, () => loadScreens(info.game));
  const { value: content, refused: noContent } = useLoaded(info.content, () =>
    session.content(info.content),
  );
  session.screens = screens ?? null;
  const loaded = screens && content !== undefined;

  // Nobody has to be asked at a quick match or among bots. Loading first keeps it off the clock.
  const own = session.own.value;
  const alone = isSolo(info.seats);
  const starting = info.phase === "waiting" && info.commitment && own && (alone || !info.owner);
  const due = starting && loaded && !own.ready ? info.commitment : null;
  const [stuck, setStuck] = useState(false);
  useEffect(() => {
    if (due) attempt(session.ready()).then((sent) => setStuck(!sent));
  }, [due, session]);

  const refused = noScreens ?? noContent;
  if (refused) return <Trouble code={refused} />;
  if (info.phase === "waiting") {
    if (info.closed) return <Trouble code="table_closed" />;
    if (starting && alone && !stuck) return <Loading text={t(["正在洗牌…", "Shuffling…"])} />;
    return <Room session={session} state={state} chat={chat} screens={screens} />;
  }
  const position = session.pacer.shown.value;
  if (!loaded || !position?.number) return <Loading />;
  return <Match key={position.number} {...{ session, state, position, screens, content, chat }} />;
}
