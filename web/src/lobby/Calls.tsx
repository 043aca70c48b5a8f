// What may come uncalled on any screen. It is in the first download, because a question with a
// countdown cannot wait for its code on a shaky connection.

import "./lobby.css";
import { t } from "../i18n";
import { setBlocked } from "../net";
import { useSummons } from "../shell/document";
import { gameName } from "../shell/games";
import { useBusy } from "../shell/hooks";
import { attempt } from "../shell/refusals";
import { Avatar, Button, Sheet } from "../ui";
import { Fuse } from "./Fuse";
import { accept, invitations, type Received, respond } from "./invitations";
import { QuickMatch } from "./QuickMatch";
import { concernsThisTab, search } from "./search";

function Invited({ received }: { received: Received }) {
  const { sender, game, deadline } = received;
  const [busy, run] = useBusy();
  const title = t(["有人邀你入座", "You are invited"]);
  useSummons(title);
  const decline = () => respond(received, false);
  const footer = (
    <>
      <Button disabled={busy} data-testid="decline" onClick={decline}>
        {t(["婉拒", "Decline"])}
      </Button>
      <Button
        kind="primary"
        disabled={busy}
        data-testid="accept"
        onClick={() => run(accept(received))}
      >
        {t(["入座", "Sit down"])}
      </Button>
    </>
  );
  return (
    <Sheet title={title} footer={footer} class="call" firm testId="invitation" onClose={decline}>
      <div class="stack">
        <div class="call-tray tray lacquer">
          <ul class="plain-list seats">
            <li>
              <div class="seat-face">
                <Avatar number={sender.avatar} />
              </div>
              <bdi>{sender.name}</bdi>
            </li>
          </ul>
          <p>
            {t(["想和你玩一局{game}", "would like a game of {game}"], { game: gameName(game) })}
          </p>
        </div>
        <Fuse deadline={deadline} />
        <Button
          kind="quiet"
          small
          icon="ban"
          class="call-aside"
          onClick={() => attempt(setBlocked(sender.id, true).then(decline))}
        >
          {t(["婉拒并拉黑", "Decline and block"])}
        </Button>
      </div>
    </Sheet>
  );
}

export function Calls() {
  const [received] = invitations.value;
  const standing = search.value;
  return (
    <>
      {standing && concernsThisTab() && <QuickMatch standing={standing} />}
      {received && <Invited key={received.invitation} received={received} />}
    </>
  );
}
