import { useState } from "preact/hooks";
import { t } from "../i18n";
import { me } from "../net";
import type { TableState } from "../net/fold";
import { botChoices, botLevel, gameInfo } from "../shell/games";
import type { Chat } from "../table/chat";
import { Bubble } from "../table/Plate";
import { Face, seatNames } from "../table/seats";
import type { Session } from "../table/session";
import { BotAvatar, Button, Confirm, Icon, Sheet } from "../ui";
import type { Profile, SeatInfo, TableInfo } from "../wire.generated";

function BotPicker(props: { game: string; onPick: (level: string) => void; onClose: () => void }) {
  const info = gameInfo(props.game);
  return (
    <Sheet title={t(["请一位机器人", "Add a bot"])} onClose={props.onClose}>
      <div class="stack bot-picker">
        {(info ? botChoices(info) : []).map(({ value, name, hint }, strength) => (
          <Button key={value} data-testid={`bot-${value}`} onClick={() => props.onPick(value)}>
            <BotAvatar strength={strength} />
            <span>
              {name}
              <small>{hint}</small>
            </span>
          </Button>
        ))}
      </div>
    </Sheet>
  );
}

function Standing({ info, seat, present }: { info: TableInfo; seat: SeatInfo; present: boolean }) {
  if (seat.bot)
    return (
      <span class="tag">
        <Icon name="bot" />
        {botLevel(info.game, seat.bot)}
      </span>
    );
  if (seat.ready)
    return (
      <span class="tag good">
        <Icon name="check" />
        {t(["已准备", "Ready"])}
      </span>
    );
  if (!present) return <span class="tag">{t(["离线", "Away"])}</span>;
  const full = info.commitment !== null;
  return <span class="tag">{t(full ? ["未准备", "Not ready"] : ["已入座", "Seated"])}</span>;
}

export function Seats({
  session,
  state,
  chat,
}: {
  session: Session;
  state: TableState;
  chat: Chat;
}) {
  const { info, position } = state;
  const [filling, setFilling] = useState<number | null>(null);
  const [kicking, setKicking] = useState<Profile | null>(null);
  const owner = info.owner === me.value?.id;
  const names = seatNames(info.seats);
  const seatBot = (seat: number, level: string | null) => {
    setFilling(null);
    session.command({ t: "bot", seat, level });
  };

  function control(seat: SeatInfo | null, index: number) {
    if (!seat) {
      return (
        <Button small onClick={() => setFilling(index)}>
          {t(["加机器人", "Add a bot"])}
        </Button>
      );
    }
    const { player } = seat;
    return (
      <Button
        kind="quiet"
        small
        data-testid={player ? "kick" : "remove-bot"}
        onClick={() => (player ? setKicking(player) : seatBot(index, null))}
      >
        {t(player ? ["请离", "Remove"] : ["撤下", "Remove"])}
      </Button>
    );
  }

  return (
    <>
      <ol class="plain-list seats">
        {info.seats.map((seat, index) => {
          const bubble = chat.bubbles[seat?.player?.id ?? ""];
          return (
            <li key={index} data-testid={`seat-${index}`}>
              <div class={`seat-face ${seat ? "" : "empty"}`}>
                {seat ? (
                  <Face game={info.game} who={seat} among={info.seats} />
                ) : (
                  <Icon name="people" />
                )}
                {seat?.player && seat.player.id === info.owner && (
                  <span class="seat-owner">{t(["桌主", "Host"])}</span>
                )}
                {bubble && <Bubble text={bubble} />}
              </div>
              <bdi class={seat ? "" : "soft"}>{names[index]}</bdi>
              {seat && <Standing info={info} seat={seat} present={state.present[index] ?? false} />}
              {owner && index !== position.seat && control(seat, index)}
            </li>
          );
        })}
      </ol>
      {filling !== null && (
        <BotPicker
          game={info.game}
          onPick={(level) => seatBot(filling, level)}
          onClose={() => setFilling(null)}
        />
      )}
      {kicking && (
        <Confirm
          title={t(["请 {name} 离开？", "Remove {name}?"], { name: kicking.name })}
          text={t(["对方不能再回到这一桌。", "They cannot come back to this table."])}
          action={t(["请离", "Remove"])}
          onConfirm={() => session.command({ t: "kick", player: kicking.id })}
          onClose={() => setKicking(null)}
        />
      )}
    </>
  );
}
