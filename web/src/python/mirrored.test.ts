import { expect, test, vi } from "vitest";
import { Feed } from "../net/feed";
import { connected, snapshot, update } from "../net/testing";
import type { Script } from "../wire.generated";
import { Mirrored } from "./mirrored";

const script = { first: 0, actions: [] } as unknown as Script;
const settle = () => new Promise((resolve) => setTimeout(resolve));

test("rules that differ from the server's give way to state sync", async () => {
  const { connection, socket } = connected();
  const python = vi.fn().mockResolvedValueOnce({ game: 1 });
  python.mockResolvedValue({ diverged: true, hopeless: true });
  const line = new Mirrored(connection, python, async () => null);
  const feed = new Feed(line, "ABC", "join");
  socket().say(snapshot(5));
  socket().say({ t: "ok", id: socket().lastId("join"), table: "ABC" });
  await line.start(snapshot(5));
  socket().say(snapshot(5, { script, view: null }));
  socket().say(snapshot(6, { script, view: null }));
  await settle();
  expect(line.mode.value).toBe("failed");
  expect(
    socket()
      .all("watch")
      .map(({ rules }) => rules),
  ).toEqual([{ game: 1 }, undefined]);
  expect(feed.state.value?.position.view).toEqual(snapshot(5).view);

  socket().say(snapshot(6));
  socket().say(update(7));
  await settle();
  expect(feed.state.value?.seq).toBe(7);
});
