// Changing who this browser is, and what that would cost.

import { list, type Text, t } from "../i18n";
import { adopt, api, me, token } from "../net";
import { entries } from "../shell/games";
import { useLoaded } from "../shell/hooks";
import { go, rememberTable } from "../shell/route";
import { Icon, toast } from "../ui";
import type { History, ServerInfo, TableCard } from "../wire.generated";

/** Goes home as the player with this token, or with null, as a new guest. */
export function become(next: string | null, news: Text): void {
  rememberTable(null);
  adopt(next);
  go("", { replace: true });
  toast(t(news));
}

/** Runs a request that ends the token. The socket may hear of that first, and move on by itself. */
export async function depart(request: Promise<unknown>, news: Text): Promise<void> {
  const leaving = token.peek();
  await request;
  if (token.peek() === leaving) return become(null, news);
  go("", { replace: true });
  toast(t(news));
}

async function belongings(player: string): Promise<Text[]> {
  const [history, tables, { games }] = await Promise.all([
    api<History>("GET", `players/${player}/matches`),
    api<TableCard[]>("GET", "me/tables"),
    api<ServerInfo>("GET", "server"),
  ]);
  const kept: Text[] = [];
  if (history.matches.length) kept.push(["战绩", "past games"]);
  if (tables.length) kept.push(["没打完的牌局", "unfinished games"]);
  for (const { name } of games) {
    const title = entries.get(name)?.collection;
    if (title && Object.keys(await api<object>("GET", `me/saved/${name}`)).length)
      kept.push([title[0], title[1].toLowerCase()]);
  }
  return kept;
}

/** The warning for whoever is about to be replaced here, or null if they have nothing to lose. */
export function useLoss(): string | null {
  const player = me.value;
  const { value: kept } = useLoaded(player?.id ?? null, () => belongings(player?.id ?? ""));
  if (!token.value) return null;
  if (player?.username) {
    return t(
      [
        "这个浏览器会退出账号 {name}，之后可以再登录。",
        "This browser will be signed out of {name}. You can sign in again later.",
      ],
      { name: player.username },
    );
  }
  if (kept && !kept.length) return null;
  // Until the server has said otherwise, there may be something.
  const things = list(
    (kept ?? [["战绩和收藏", "games and collections"] as const]).map((each) => t(each)),
  );
  return t(
    [
      "这样一来，现在这位游客的{things}就再也找不回来了。想保留，请先给这位游客设置用户名和密码。",
      "This browser's guest will be left behind for good ({things}). To keep it all, first give the guest a user name and password.",
    ],
    { things },
  );
}

export function Caution({ text }: { text: string | null }) {
  if (!text) return null;
  return (
    <p class="caution" data-testid="caution">
      <Icon name="warning" />
      {text}
    </p>
  );
}
