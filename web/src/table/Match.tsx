import { useEffect, useState } from "preact/hooks";
import type { GameScreens } from "../games/contract";
import { list, type Text, t } from "../i18n";
import { connection } from "../net";
import type { Position, TableState } from "../net/fold";
import { useSummons } from "../shell/document";
import { gameName } from "../shell/games";
import { useLasting } from "../shell/hooks";
import { HomeButton, Reconnecting } from "../shell/Page";
import { useHoldUpgrade } from "../shell/upgrade";
import { announce, Button, Icon, sound } from "../ui";
import type { TakeoverReason } from "../wire.generated";
import { Board } from "./Board";
import { ChatButton } from "./ChatSheet";
import { CoachButton, Coaching, CoachNote, useCoach } from "./Coach";
import type { Chat } from "./chat";
import { MenuButton, RulesButton } from "./Menu";
import { ResultSheet } from "./ResultSheet";
import { seatNames } from "./seats";
import type { Session } from "./session";

const TAKEN_OVER: Record<TakeoverReason, Text> = {
  asked: ["机器人正在替你打", "A bot is playing for you"],
  timeout: ["超时了，机器人正在替你打", "Time ran out, so a bot took over"],
  away: ["你离开时，机器人接手了", "You were away, so a bot took over"],
  resigned: ["你已认输，机器人会打完这局", "You resigned. A bot plays on"],
};

/** Says whose turn it is, to the ear, to a screen reader and in a hidden tab. */
function useTurnSignals(session: Session, position: Position, names: string[]) {
  const decision = session.decision.value;
  const call = t(["该你了", "Your turn"]);
  useSummons(decision && call, decision);
  useEffect(() => {
    if (decision) announce(call);
  }, [decision, call]);

  // Only a wait that lasts is worth announcing.
  const others = position.toAct.filter((seat) => seat !== position.seat);
  const waiting = useLasting(!decision && others.length > 0 && session.pacer.settled.value, 1500);
  const awaited = waiting && list(others.map((seat) => names[seat] ?? ""));
  useEffect(() => {
    if (awaited) announce(t(["等待 {awaited}", "Waiting for {awaited}"], { awaited }));
  }, [awaited]);
}

function useSkipping({ pacer }: Session) {
  useEffect(() => {
    // Skipping at the press could make it a move in a position that the player has not seen.
    const listeners = Object.entries({
      pointerdown: pacer.release,
      keydown: pacer.release,
      click: pacer.skip,
      keyup: pacer.skip,
      visibilitychange: pacer.skip,
    });
    for (const [type, listener] of listeners) document.addEventListener(type, listener, true);
    return () => {
      for (const [type, listener] of listeners) document.removeEventListener(type, listener, true);
    };
  }, [pacer]);
}

function Takeover({ session, reason }: { session: Session; reason: TakeoverReason }) {
  return (
    <div class="takeover lacquer" role="status">
      <Icon name="bot" />
      <span>{t(TAKEN_OVER[reason])}</span>
      {reason === "resigned" ? (
        <Button kind="gold" small data-testid="leave" onClick={session.leave}>
          {t(["回大厅", "Leave"])}
        </Button>
      ) : (
        <Button kind="gold" small data-testid="take-back" onClick={() => session.takeover(false)}>
          {t(["我来打", "I'm back"])}
        </Button>
      )}
    </div>
  );
}

interface Props {
  session: Session;
  /** The table as it is now. */
  state: TableState;
  /** The position on screen, which may be a few moves behind. */
  position: Position;
  screens: GameScreens;
  content: unknown;
  chat: Chat;
}

export function Match({ session, state, position, screens, content, chat }: Props) {
  const { info } = state;
  const { seat, view, events, fresh, toAct } = position;
  const own = session.own.value;
  useTurnSignals(session, position, seatNames(info.seats));
  useSkipping(session);
  const coach = useCoach(session, state, (action) =>
    screens.moveName(action, { content, view, events } as never),
  );

  const result = !toAct.length && session.pacer.settled.value ? info.result : null;
  useHoldUpgrade(!result);
  // Bots that have the table to themselves finish at once, long before their moves are shown.
  const trailing = useLasting(info.phase === "over" && toAct.length > 0, 2500);
  const [aside, setAside] = useState(false);
  const online = connection.status.value === "online";
  useEffect(() => {
    if (online) setAside(false);
  }, [online]);
  const ending =
    result && !position.jumped && seat !== null && (result.winners.includes(seat) ? "win" : "lose");
  useEffect(() => {
    if (ending) sound(ending);
  }, [ending]);

  const sitters = info.seats.map(
    (sitter, index) =>
      sitter && {
        ...sitter,
        away: sitter.player !== null && !state.present[index],
        takenOver: sitter.takeover !== null,
        deadline: online ? (state.deadlines[index] ?? null) : null,
        bubble: chat.bubbles[sitter.player?.id ?? ""],
      },
  );
  const table = {
    options: info.options,
    content,
    seat,
    view,
    events,
    fresh,
    toAct,
    turn: session.turn.value,
    // It changes together with the turn, so that it costs the table no redraw of its own.
    deadline: session.turn.value && seat !== null ? (state.deadlines[seat] ?? null) : null,
    openViews: null,
    forfeited: info.known_deal || info.sync === "action" || Boolean(own?.aided),
    advice: coach?.advice ?? null,
    act: session.act,
    ask: seat === null ? null : session.ask,
  };

  return (
    <div
      class="table-screen"
      data-testid="table"
      data-table={state.table}
      data-seq={state.seq}
      data-match={position.number}
      data-events={events.length}
      data-sync={session.mirrored.mode.value}
      data-turn={table.turn?.decision}
    >
      <Coaching.Provider value={coach}>
        <header class={`bar lacquer ${coach ? "coached" : ""}`}>
          <HomeButton to={session.home} />
          <h1 class={result && aside ? "sr-only" : "grow"}>
            <span class="brush">{gameName(info.game)}</span>
            {info.number > 1 && <small>{t(["第 {n} 局", "Game {n}"], { n: info.number })}</small>}
            {session.local && <small data-testid="practice">{t(["练习", "Practice"])}</small>}
            {seat === null && <small data-testid="spectating">{t(["观战中", "Watching"])}</small>}
          </h1>
          {result && aside && (
            <div class="bar-result">
              <Button kind="gold" small data-testid="show-result" onClick={() => setAside(false)}>
                {t(["查看结算", "Result"])}
              </Button>
            </div>
          )}
          {state.spectators > 0 && (
            <span
              class="bar-gallery"
              role="img"
              aria-label={t(["{n} 人观战", "{n} watching"], { n: state.spectators })}
            >
              <Icon name="eye" />
              {state.spectators}
            </span>
          )}
          {!result && <CoachButton />}
          <RulesButton screens={screens} options={info.options} />
          {!session.local && <ChatButton session={session} state={state} chat={chat} />}
          <MenuButton session={session} state={state} />
          <Reconnecting playing={seat !== null && !result} />
        </header>
        <Board game={info.game} screens={screens} sitters={sitters} table={table}>
          {(props) =>
            result &&
            !aside && (
              <ResultSheet
                session={session}
                state={state}
                result={result}
                onClose={() => setAside(true)}
              >
                <screens.Breakdown {...props} result={result} />
              </ResultSheet>
            )
          }
        </Board>
        <CoachNote />
      </Coaching.Provider>
      {own?.takeover && <Takeover session={session} reason={own.takeover} />}
      {trailing && (
        <div class="takeover lacquer">
          <span>{t(["这一局已经打完", "This game is already over"])}</span>
          <Button kind="gold" small onClick={session.pacer.skip}>
            {t(["看结果", "Skip"])}
          </Button>
        </div>
      )}
    </div>
  );
}
