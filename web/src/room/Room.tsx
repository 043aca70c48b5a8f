import "./room.css";
import type { GameScreens } from "../games/contract";
import { t } from "../i18n";
import type { TableState } from "../net/fold";
import { useSummons } from "../shell/document";
import { gameName } from "../shell/games";
import { useBusy } from "../shell/hooks";
import { HomeButton, Page } from "../shell/Page";
import { ChatButton } from "../table/ChatSheet";
import type { Chat } from "../table/chat";
import { RulesButton } from "../table/Menu";
import type { Session } from "../table/session";
import { Button } from "../ui";
import { SitButton, SyncNote } from "./ActionSync";
import { Invitation } from "./Invitation";
import { InvitePlayer } from "./InvitePlayer";
import { Seats } from "./Seats";
import { AccessSwitches, Terms } from "./Terms";

interface Props {
  session: Session;
  state: TableState;
  chat: Chat;
  screens: GameScreens | undefined;
}

/** The table before its first match. */
export function Room({ session, state, chat, screens }: Props) {
  const { info } = state;
  const own = session.own.value;
  const [busy, run] = useBusy();
  const free = info.seats.filter((seat) => !seat).length;

  const wanted = own && !own.ready && !free ? t(["人齐了", "Everyone is here"]) : null;
  useSummons(wanted);

  const news = free
    ? t(["还差 {free} 位", "Waiting for {free} more"], { free })
    : (wanted ?? t(["等大家准备好就开局", "The game starts when all are ready"]));
  const top = (
    <>
      <HomeButton />
      <span class="grow" />
      {screens && <RulesButton screens={screens} options={info.options} />}
      <ChatButton session={session} state={state} chat={chat} />
    </>
  );

  return (
    <Page top={top} class="room">
      <section class="room-table tray lacquer stack" data-testid="room" data-table={state.table}>
        <hgroup>
          <h1 class="brush">{gameName(info.game)}</h1>
          <p class="soft" role="status">
            {news}
          </p>
        </hgroup>
        <Seats session={session} state={state} chat={chat} />
        {own && !free && !own.ready && (
          <Button
            kind="gold"
            disabled={busy}
            data-testid="ready"
            onClick={() => run(session.ready())}
          >
            {t(["准备", "Ready"])}
          </Button>
        )}
        {!own && free > 0 && <SitButton session={session} info={info} />}
      </section>
      {free > 0 && (
        <section class="room-invite panel stack">
          <Invitation table={state.table} />
          {own && (
            <InvitePlayer
              session={session}
              seated={info.seats.flatMap((seat) => seat?.player?.id ?? [])}
            />
          )}
        </section>
      )}
      <section class="panel stack">
        <SyncNote session={session} info={info} />
        <Terms info={info} />
        <AccessSwitches session={session} info={info} />
        <Button kind="quiet" icon="leave" data-testid="leave" onClick={session.leave}>
          {t(["离开这一桌", "Leave the table"])}
        </Button>
      </section>
    </Page>
  );
}
