import type { ComponentChildren } from "preact";
import { Avatar } from "../ui";
import type { Profile } from "../wire.generated";

export function NameCard({ player, children }: { player: Profile; children?: ComponentChildren }) {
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
    </section>
  );
}
