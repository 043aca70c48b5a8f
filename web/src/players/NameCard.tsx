import type { ComponentChildren } from "preact";
import { Avatar } from "../ui";
import type { Profile } from "../wire.generated";

interface Props {
  player: Profile;
  /** A button in the corner. */
  action?: ComponentChildren;
  children?: ComponentChildren;
}

export function NameCard({ player, action, children }: Props) {
  return (
    <section class="name-card tray lacquer">
      <Avatar number={player.avatar} />
      <div>
        <h2 data-testid="player-name">
          <bdi>{player.name}</bdi>
        </h2>
        <p class="soft">
          <span>
            ID{" "}
            <b class="player-id" data-testid="player-id">
              {player.id}
            </b>
          </span>
          {children}
        </p>
      </div>
      {action}
    </section>
  );
}
