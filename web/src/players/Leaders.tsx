import "./players.css";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { seek } from "../lobby/search";
import { api, me } from "../net";
import { entries, gameInfo, gameName } from "../shell/games";
import { useLoaded } from "../shell/hooks";
import { Empty, Leaf, Pending } from "../shell/Leaf";
import type { ScreenProps } from "../shell/lazy";
import { Person } from "../shell/Person";
import { Button, Choice } from "../ui";
import type { Leader } from "../wire.generated";

function Ranking({ game }: { game: string }) {
  const { value: leaders, refused } = useLoaded(game, () =>
    api<Leader[]>("GET", `leaderboard/${encodeURIComponent(game)}`),
  );
  if (!leaders) return <Pending refused={refused} />;
  if (!leaders.length) {
    return (
      <Empty>
        <h2>{t(["榜首虚位以待", "First place is free"])}</h2>
        <p class="soft">
          {t(["打一局快速匹配就能上榜。", "One quick match puts you on the board."])}
        </p>
        <Button kind="primary" onClick={() => seek({ game, preset: null })}>
          {t(["快速匹配", "Quick match"])}
        </Button>
      </Empty>
    );
  }
  return (
    <>
      <ol class="ledger">
        {leaders.map(({ player, rating, rated }, index) => {
          const own = player.id === me.value?.id;
          return (
            <li key={player.id} class={`entry ${own ? "mine" : ""}`} data-testid="leader">
              <span class={`place place-${index + 1}`}>{index + 1}</span>
              <Person player={player}>
                {t(["{rated} 局", rated > 1 ? "{rated} games" : "1 game"], { rated })}
                {own && t([" · 你", " · you"])}
              </Person>
              <span class="figure">
                <b data-testid="rating">{rating}</b>
              </span>
            </li>
          );
        })}
      </ol>
      <p class="soft leaders-note">
        {t([
          "等级分从 1500 起算，只计快速匹配，再来一局不计分。",
          "Ratings start at 1500. Only quick matches count, and rematches do not.",
        ])}
      </p>
    </>
  );
}

export function Leaders({ argument }: ScreenProps) {
  const games = [...entries.keys()].filter(gameInfo);
  const [chosen, setChosen] = useState(argument);
  const game = chosen || games[0];
  function choose(next: string) {
    setChosen(next);
    // Going there would draw the screen afresh, and drop the keyboard's focus.
    history.replaceState(history.state, "", `#/leaders/${next}`);
  }
  return (
    <Leaf title={t(["排行榜", "Leaderboard"])}>
      <section class="panel stack leaders">
        <Choice
          testId="game"
          label={t(["游戏", "Game"])}
          value={game ?? ""}
          choices={games.map((value) => ({ value, name: gameName(value) }))}
          onChange={choose}
        />
        {game ? <Ranking game={game} /> : <Pending />}
      </section>
    </Leaf>
  );
}
