import { type Text, t } from "../i18n";
import { gameInfo } from "../shell/games";
import { Avatar, BotAvatar } from "../ui";
import type { Occupant } from "../wire.generated";

const BOT_NAMES: Text[] = [
  ["阿松", "Pine"],
  ["阿竹", "Bamboo"],
  ["阿梅", "Plum"],
  ["阿兰", "Orchid"],
];

/** Counted round the table from one person, so that bots keep names and faces as seats rotate. */
function botSeats(seats: (Occupant | null)[]): number[] {
  const anchor = seats.flatMap((seat) => seat?.player?.id ?? []).sort()[0];
  const start = Math.max(
    0,
    seats.findIndex((seat) => seat?.player?.id === anchor),
  );
  return seats.map((_, step) => (start + step) % seats.length).filter((at) => seats[at]?.bot);
}

export function seatNames(seats: (Occupant | null)[]): string[] {
  const bots = botSeats(seats);
  return seats.map((seat, index) => {
    if (!seat) return t(["空位", "Empty seat"]);
    if (seat.player) return seat.player.name || t(["已注销", "Deleted player"]);
    const order = bots.indexOf(index);
    return t(BOT_NAMES[order] ?? ["机器人 {n}", "Bot {n}"], { n: order + 1 });
  });
}

/** Whether one person has only bots for company. An empty seat awaits a person. */
export const isSolo = (seats: (Occupant | null)[]) =>
  seats.filter((seat) => !seat?.bot).length === 1;

/** `who` is one of `among`, the table's seats. */
export function Face({
  game,
  who,
  among,
}: {
  game: string;
  who: Occupant;
  among: (Occupant | null)[];
}) {
  if (who.player) return <Avatar number={who.player.avatar} />;
  const strength = Math.max(0, gameInfo(game)?.bots.indexOf(who.bot ?? "") ?? 0);
  return <BotAvatar strength={strength} order={botSeats(among).indexOf(among.indexOf(who))} />;
}
