import { beforeEach, expect, test, vi } from "vitest";
import { Feed } from "./feed";
import { connected, snapshot, update } from "./testing";

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

const settle = () => vi.advanceTimersByTimeAsync(0);

async function seated(typed = "ABC") {
  const { connection, socket } = connected();
  const feed = new Feed(connection, typed, "join");
  socket().say(snapshot(5));
  socket().say({ t: "ok", id: socket().lastId("join"), table: "ABC" });
  await settle();
  return { feed, socket };
}

test("a gap asks once for a snapshot, and nothing is folded until it comes", async () => {
  const { feed, socket } = await seated();
  for (const seq of [7, 8, 6]) socket().say(update(seq));
  expect(socket().all("watch")).toHaveLength(1);
  expect(feed.state.value?.seq).toBe(5);
  socket().say(snapshot(8));
  socket().say(update(9));
  expect(feed.state.value?.seq).toBe(9);
});

test("a beat shows that the last update was lost", async () => {
  const { socket } = await seated();
  socket().say({ t: "beat", tables: { ABC: 5, OTHER: 9 } });
  expect(socket().all("watch")).toHaveLength(0);
  socket().say({ t: "beat", tables: { ABC: 6 } });
  expect(socket().all("watch")).toHaveLength(1);
});

test("a new socket watches again, and the table stays on screen meanwhile", async () => {
  const { feed, socket } = await seated();
  socket().onclose?.();
  vi.advanceTimersByTime(2000);
  socket().welcome();
  expect(socket().sent.map(({ t }) => t)).toEqual(["hello", "watch"]);
  expect(feed.state.value?.seq).toBe(5);
});

test("a code is followed as the server spells it", async () => {
  const { feed, socket } = await seated("a-bc");
  expect(socket().all("watch")).toMatchObject([{ table: "ABC" }]);
  socket().say(snapshot(5));
  expect(feed.state.value?.table).toBe("ABC");
});

test("a full table is watched instead, if it allows that", async () => {
  const { connection, socket } = connected();
  const feed = new Feed(connection, "ABC", "join");
  socket().say({ t: "refused", id: socket().lastId("join"), code: "table_full", message: "" });
  await settle();
  expect(feed.barred.value).toBeNull();
  socket().say({ t: "refused", id: socket().lastId("watch"), code: "no_spectators", message: "" });
  await settle();
  expect(feed.barred.value).toBe("no_spectators");
  expect(socket().all("watch")).toHaveLength(1);
});
