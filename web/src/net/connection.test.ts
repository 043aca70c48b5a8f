import { beforeEach, expect, test, vi } from "vitest";
import { connected } from "./testing";

const MOVE = { t: "act", table: "ABC", match: 1, decision: 0, action: "pass" } as const;

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

test("an unanswered command follows the hello on each new socket, unchanged", async () => {
  const { connection, socket } = connected();
  const answer = connection.send(MOVE);
  const [sent] = socket().all("act");
  for (let drop = 0; drop < 2; drop++) {
    socket().onclose?.();
    vi.advanceTimersByTime(2000);
    socket().welcome();
    expect(socket().sent).toEqual([{ t: "hello", version: 1, token: "token" }, sent]);
  }
  socket().say({ t: "ok", id: socket().lastId("act"), seq: 7 });
  expect(await answer).toMatchObject({ seq: 7 });

  socket().onclose?.();
  vi.advanceTimersByTime(2000);
  socket().welcome();
  expect(socket().all("act")).toEqual([]);
});

test("unavailable sends the command again, and any other refusal ends it", async () => {
  const { connection, socket } = connected();
  const answer = connection.send(MOVE);
  const id = socket().lastId("act");
  socket().say({ t: "refused", id, code: "unavailable", message: "" });
  vi.advanceTimersByTime(2000);
  expect(socket().all("act")).toEqual([
    { ...MOVE, id },
    { ...MOVE, id },
  ]);
  socket().say({ t: "refused", id, code: "stale", message: "" });
  await expect(answer).rejects.toMatchObject({ code: "stale" });
});

test("however long the server is down, the next try is at most two seconds away", () => {
  const { sockets, socket } = connected();
  for (let tries = 1; tries < 40; tries++) {
    socket().onclose?.();
    vi.advanceTimersByTime(2000);
    expect(sockets).toHaveLength(tries + 1);
  }
});

test.each([
  ["a probe", 5000, (line: ReturnType<typeof connected>) => line.connection.probe()],
  ["a command", 8000, (line: ReturnType<typeof connected>) => line.connection.send(MOVE)],
  ["nothing", 20_000, () => {}],
])("a dead socket is replaced after %s", (_, wait, disturb) => {
  const line = connected();
  const dead = line.socket();
  disturb(line);
  vi.advanceTimersByTime(wait);
  expect(dead.all("ping")).toHaveLength(1);
  expect(dead.closed).toBe(true);
  expect(line.sockets).toHaveLength(2);
});

test("a socket that answers the probe is kept", () => {
  const { connection, sockets, socket } = connected();
  connection.probe();
  socket().say({ t: "beat", tables: {} });
  vi.advanceTimersByTime(10_000);
  expect(sockets).toHaveLength(1);
  expect(connection.status.value).toBe("online");
});

test.each([
  ["unauthorized", "signed-out"],
  ["wrong_version", "outdated"],
])("%s stops the retries", async (code, status) => {
  const { connection, sockets, socket } = connected();
  const answer = connection.send(MOVE);
  socket().say({ t: "refused", id: null, code, message: "" });
  await expect(answer).rejects.toMatchObject({ code });
  connection.probe();
  vi.advanceTimersByTime(60_000);
  expect([connection.status.value, sockets.length]).toEqual([status, 1]);
});

test("one player's commands are never sent as another's", async () => {
  const { connection, socket } = connected();
  const answer = connection.send(MOVE);
  connection.identify("other");
  socket().welcome();
  await expect(answer).rejects.toMatchObject({ code: "unauthorized" });
  expect(socket().all("act")).toEqual([]);
});
