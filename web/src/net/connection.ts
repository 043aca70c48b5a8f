import { signal } from "@preact/signals";
import type { Command, Message, Ok, Refused } from "../wire.generated";
import { expand } from "./compact";
import { backoff } from "./http";
import { randomHex } from "./random";
import { Refusal } from "./refusal";

const VERSION = 1;
const OPENING = 8000;
/** Beats come every ten seconds, so a longer silence is worth a ping. */
const SILENCE = 15_000;
const ANSWER = 3000;
/** Without these, play cannot go on, so they wait out a limit instead of failing. */
const WORTH_A_WAIT = ["watch", "act", "ready", "create"];

/** Each member of a union without some keys. */
export type Without<T, Keys extends string> = T extends unknown ? Omit<T, Keys> : never;
/** "paused": the server has lost its database or its bus. It is tried again like a lost line. */
export type Status = "connecting" | "paused" | "online" | "signed-out" | "banned" | "outdated";
export type Socket = Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose">;

interface Pending {
  frame: string;
  patient: boolean;
  retries: number;
  resolve: (ok: Ok) => void;
  reject: (refusal: Refusal) => void;
}

/** One player's line to the server, over as many sockets as it takes. */
export class Connection {
  readonly status = signal<Status>("signed-out");
  private token: string | null = null;
  private socket: Socket | null = null;
  private open = false;
  private welcomed = false;
  /** An earlier socket was welcomed. */
  private lost = false;
  private doubt: "none" | "awaiting" | "pinged" = "none";
  private failures = 0;
  /** The one thing to do if nothing is heard first: connect, ping or give the socket up. */
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly pending = new Map<string, Pending>();
  private readonly listeners = new Set<(message: Message) => void>();

  constructor(private readonly dial: () => Socket) {}

  /** Commands sent before the first token wait for it. Those of an earlier token are refused. */
  identify(token: string | null): void {
    if (token === this.token) return;
    if (this.token) this.stop("signed-out", "unauthorized");
    this.token = token;
    if (token) this.connect();
  }

  /** No command is waiting for its answer. */
  get idle(): boolean {
    return !this.pending.size;
  }

  /** Hears every message. `welcome` marks a new start. Returns how to stop listening. */
  listen(listener: (message: Message) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Settles only on the server's answer, however many sockets that takes. */
  send(command: Without<Command, "id">): Promise<Ok> {
    return new Promise((resolve, reject) => {
      const id = randomHex(8);
      const frame = JSON.stringify({ ...command, id });
      this.pending.set(id, {
        frame,
        patient: WORTH_A_WAIT.includes(command.t),
        retries: 0,
        resolve,
        reject,
      });
      if (!this.open) return;
      this.socket?.send(frame);
      if (this.doubt !== "none") return;
      this.doubt = "awaiting";
      this.after(ANSWER, this.probe);
    });
  }

  /** A phone back from another app may hold a dead socket that claims to be open. */
  probe = (): void => {
    if (this.open) {
      if (this.doubt === "pinged") return;
      this.doubt = "pinged";
      this.socket?.send(JSON.stringify({ t: "ping", id: randomHex(8) }));
      this.after(ANSWER, this.retry);
    } else if (this.socket) {
      this.after(ANSWER, this.retry);
    } else if (["connecting", "paused"].includes(this.status.peek())) {
      this.connect();
    }
  };

  private after(delay: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, delay);
  }

  private connect = (): void => {
    if (this.status.peek() !== "paused") this.status.value = "connecting";
    // A balancer may pick a frozen node, so the first tries are short. A slow line gets longer.
    this.after(this.lost && this.failures < 4 ? ANSWER : OPENING, this.retry);
    const socket = this.dial();
    this.socket = socket;
    socket.onclose = this.retry;
    socket.onmessage = (event) => {
      for (const message of expand(JSON.parse(event.data))) this.receive(message);
    };
    socket.onopen = () => {
      this.open = true;
      this.doubt = "pinged"; // by the hello
      socket.send(JSON.stringify({ t: "hello", version: VERSION, token: this.token }));
      this.resend();
    };
  };

  private resend(): void {
    for (const { frame } of this.pending.values()) this.socket?.send(frame);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.lost ||= this.welcomed;
    this.open = this.welcomed = false;
  }

  private retry = (): void => {
    this.hangUp();
    if (this.status.peek() !== "paused") this.status.value = "connecting";
    this.after(backoff(this.failures++), this.connect);
  };

  private stop(status: Status, code: string): void {
    this.hangUp();
    for (const { reject } of this.pending.values()) reject(new Refusal(code));
    this.pending.clear();
    this.status.value = status;
  }

  private receive(message: Message): void {
    this.doubt = "none";
    this.after(SILENCE, this.probe);
    if (message.t === "welcome") {
      // A second one on this socket says that a node was lost, perhaps with our commands.
      if (this.welcomed) this.resend();
      this.welcomed = true;
      this.failures = 0;
      this.status.value = "online";
    } else if (message.t === "ok") {
      this.pending.get(message.id)?.resolve(message);
      this.pending.delete(message.id);
    } else if (message.t === "refused") {
      this.refused(message);
    }
    for (const listener of [...this.listeners]) listener(message);
  }

  private refused({ id, code, message, about }: Refused): void {
    if (id === null) {
      if (code === "unauthorized") this.stop("signed-out", code);
      else if (code === "banned") this.stop("banned", code);
      else if (code === "wrong_version") this.stop("outdated", code);
      else if (code === "unavailable") this.status.value = "paused";
      if (["connecting", "paused"].includes(this.status.peek())) this.retry();
      return;
    }
    const command = this.pending.get(id);
    const wait = command?.patient && about && "retry_after" in about ? about.retry_after * 1000 : 0;
    if (command && (wait || code === "unavailable")) {
      const socket = this.socket;
      setTimeout(
        () => {
          // A newer socket has sent it already.
          if (socket === this.socket && this.pending.has(id)) socket?.send(command.frame);
        },
        wait || backoff(command.retries++),
      );
    } else {
      command?.reject(new Refusal(code, message));
      this.pending.delete(id);
    }
  }
}
