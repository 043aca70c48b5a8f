import { signal } from "@preact/signals";
import { connection, token } from "../net";
import { codeOf } from "../net/refusal";
import { go } from "../shell/route";
import type { Invitation } from "../wire.generated";
import { cancel } from "./search";

/** The deadline is on the scale of `performance.now()`. */
export type Received = Invitation & { deadline: number };

/** Those still open, oldest first. */
export const invitations = signal<Received[]>([]);

function drop(id: string): void {
  invitations.value = invitations.peek().filter(({ invitation }) => invitation !== id);
}

export function respond({ invitation }: Invitation, accept: boolean): void {
  drop(invitation);
  // It may have lapsed, or been answered in another tab. Either way it is over.
  connection.send({ t: "respond", invitation, accept }).catch(() => {});
}

/** The seat comes first, so that the sender never hears "accepted" from someone left standing. */
export async function accept(received: Invitation): Promise<void> {
  try {
    await connection.send({ t: "join", table: received.table });
  } catch (error) {
    // A table with action sync seats nobody unasked. Its screen asks.
    if (codeOf(error) !== "action_sync") {
      respond(received, false);
      throw error;
    }
  }
  respond(received, true);
  cancel();
  go(`t/${received.table}`);
}

/** For the life of the page. */
export function followInvitations(onLapse: (missed: Invitation) => void): void {
  const clear = () => {
    invitations.value = [];
  };
  token.subscribe(clear);
  connection.listen((message) => {
    if (message.t === "welcome") {
      clear(); // The open ones are sent again.
    } else if (message.t === "invitation") {
      drop(message.invitation);
      const deadline = performance.now() + message.expires_ms;
      invitations.value = [...invitations.peek(), { ...message, deadline }];
    } else if (message.t === "reply") {
      const ended = invitations.peek().find(({ invitation }) => invitation === message.invitation);
      drop(message.invitation);
      if (ended && message.answer === "no_answer") onLapse(ended);
    }
  });
}
