import "./players.css";
import { useState } from "preact/hooks";
import { openFor } from "../home/open";
import { plain, type Text, t } from "../i18n";
import { api, isBlocked, me, setBlocked } from "../net";
import { entries, gameInfo, gameName } from "../shell/games";
import { useBusy, useLoaded } from "../shell/hooks";
import { Leaf, Pending } from "../shell/Leaf";
import type { ScreenProps } from "../shell/lazy";
import { Trouble } from "../shell/Page";
import { attempt } from "../shell/refusals";
import { Button, Confirm, Icon, IconButton } from "../ui";
import type { Profile as Player, PlayerPage, Standing } from "../wire.generated";
import { Matches } from "./Matches";
import { NameCard } from "./NameCard";

function Statistics({ standing, own }: { standing: Standing; own: boolean }) {
  const { game, played, won, best, rating } = standing;
  const collection = own && entries.get(game)?.collection;
  const figures: [Text, string | number][] = [
    [["局数", "Games"], played],
    [["胜局", "Won"], won],
    [["胜率", "Win rate"], played ? `${Math.round((100 * won) / played)}%` : "–"],
    [["最高分", "Best"], plain(best)],
  ];
  return (
    <section class="panel standing" data-testid={`standing-${game}`}>
      <header>
        <h2>{gameName(game)}</h2>
        <a href={`#/leaders/${game}`}>
          <small>
            {rating === null ? t(["还没有等级分", "No rating yet"]) : t(["等级分", "Rating"])}
          </small>
          {rating !== null && <b data-testid="rating">{rating}</b>}
          <Icon name="next" />
        </a>
      </header>
      <dl>
        {figures.map(([name, value]) => (
          <div key={name[1]}>
            <dt>{t(name)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {collection && (
        <a class="button quiet small" href={`#/collection/${game}`}>
          <Icon name="star" />
          {t(collection)}
        </a>
      )}
    </section>
  );
}

function Approach({ player }: { player: Player }) {
  const [busy, run] = useBusy();
  if (isBlocked(player.id)) {
    return (
      <div class="panel row approach">
        <span>{t(["你拉黑了这位玩家。", "You have blocked this player."])}</span>
        <Button
          disabled={busy}
          data-testid="unblock"
          onClick={() => run(setBlocked(player.id, false))}
        >
          {t(["取消拉黑", "Unblock"])}
        </Button>
      </div>
    );
  }
  return (
    <div class="panel row approach">
      <span class="soft" id="invite-to">
        {t(["约一局", "Invite to"])}
      </span>
      {[...entries.keys()].filter(gameInfo).map((game) => (
        <Button
          key={game}
          disabled={busy}
          aria-describedby="invite-to"
          data-testid={`invite-${game}`}
          onClick={() => run(openFor(player, game))}
        >
          {gameName(game)}
        </Button>
      ))}
    </div>
  );
}

function Block({ player }: { player: Player }) {
  const [blocking, setBlocking] = useState(false);
  return (
    <>
      <IconButton
        icon="ban"
        label={t(["拉黑", "Block"])}
        data-testid="block"
        onClick={() => setBlocking(true)}
      />
      {blocking && (
        <Confirm
          title={t(["拉黑 {name}？", "Block {name}?"], { name: player.name })}
          text={t([
            "你不会再收到对方的聊天和邀请，也不会匹配到对方；对方进不了你开的牌桌。",
            "You will get neither their chat nor their invitations, and never be matched with them. They cannot come to your tables.",
          ])}
          action={t(["拉黑", "Block"])}
          onConfirm={() => attempt(setBlocked(player.id, true))}
          onClose={() => setBlocking(false)}
        />
      )}
    </>
  );
}

/** A player by ID, or with none, this one. */
export function Profile({ argument }: ScreenProps) {
  const id = argument || (me.value?.id ?? null);
  const own = !argument || id === me.value?.id;
  const { value: page, refused } = useLoaded(id, () =>
    api<PlayerPage>("GET", `players/${encodeURIComponent(id ?? "")}`),
  );
  const other = !own && me.value !== null;
  if (refused) return <Trouble code={refused} />;
  return (
    <Leaf title={t(own ? ["我的战绩", "My games"] : ["玩家", "Player"])}>
      {page ? (
        <>
          <NameCard
            player={page.player}
            action={other && !isBlocked(page.player.id) && <Block player={page.player} />}
          >
            {!own && (
              <span class={page.online ? "online" : ""}>
                {t(page.online ? ["在线", "Online"] : ["不在线", "Offline"])}
              </span>
            )}
          </NameCard>
          {other && <Approach player={page.player} />}
          {page.standings.map((standing) => (
            <Statistics key={standing.game} standing={standing} own={own} />
          ))}
          <Matches player={page.player.id} own={own} />
        </>
      ) : (
        <Pending />
      )}
    </Leaf>
  );
}
