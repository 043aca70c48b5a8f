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

export function seatNames(seats: (Occupant | null)[]): string[] {
  // Bots are counted round the table from one person, so they keep their names as seats rotate.
  const anchor = seats.flatMap((seat) => seat?.player?.id ?? []).sort()[0];
  const start = Math.max(
    0,
    seats.findIndex((seat) => seat?.player?.id === anchor),
  );
  const bots = seats.map((_, step) => (start + step) % seats.length).filter((at) => seats[at]?.bot);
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

export function Face({ game, who }: { game: string; who: Occupant }) {
  if (who.player) return <Avatar number={who.player.avatar} />;
  return <BotAvatar strength={Math.max(0, gameInfo(game)?.bots.indexOf(who.bot ?? "") ?? 0)} />;
}
