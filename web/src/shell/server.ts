import type { Rules, ServerInfo } from "../wire.generated";
import { server } from "./games";

/** What the server offers, once that is known. */
export const serverInfo = () =>
  new Promise<ServerInfo>((resolve) => {
    const known = server.peek();
    if (known) return resolve(known);
    const stop = server.subscribe((info) => {
      if (!info) return;
      resolve(info);
      stop();
    });
  });

/** Sending these agrees to action sync. The page runs the server's own source, so they match. */
export async function serverRules(): Promise<Rules> {
  const { games } = await serverInfo();
  return Object.fromEntries(games.map(({ name, revision }) => [name, revision]));
}
