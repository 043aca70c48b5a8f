import type { ComponentChildren } from "preact";
import { Avatar } from "../ui";
import type { Profile } from "../wire.generated";

/** A player in a list, as a link to their profile. The children go under the name. */
export function Person({ player, children }: { player: Profile; children?: ComponentChildren }) {
  return (
    <a class="person" href={`#/player/${player.id}`} data-testid="person">
      <Avatar number={player.avatar} />
      <span class="lines">
        <bdi>{player.name}</bdi>
        {children && <small>{children}</small>}
      </span>
    </a>
  );
}
