import { useState } from "preact/hooks";
import { Setup } from "../home/Setup";
import { t } from "../i18n";
import { api, me } from "../net";
import { entries, gameInfo, loadScreens } from "../shell/games";
import { useLoaded } from "../shell/hooks";
import { Leaf, Pending } from "../shell/Leaf";
import type { ScreenProps } from "../shell/lazy";
import { Trouble } from "../shell/Page";
import { Button } from "../ui";
import type { OptionValues } from "../wire.generated";

export function Collection({ argument: game }: ScreenProps) {
  const [setup, setSetup] = useState(false);
  const info = gameInfo(game);
  const title = entries.get(game)?.collection;
  const { value, refused } = useLoaded((title && me.value?.id) ?? null, () =>
    Promise.all([loadScreens(game), api<Record<string, unknown>>("GET", `me/saved/${game}`)]),
  );
  if (!title || refused) return <Trouble code={refused ?? "not_found"} />;
  const [screens, saved = {}] = value ?? [];
  const contentFor = (options: OptionValues) =>
    api("GET", `games/${game}/content?options=${encodeURIComponent(JSON.stringify(options))}`);
  return (
    <Leaf title={t(title)} wide>
      <Button
        kind="primary"
        icon="bot"
        disabled={!info}
        data-testid="collect"
        onClick={() => setSetup(true)}
      >
        {t(["挑战机器人，赢取收藏", "Play a bot to win more"])}
      </Button>
      {setup && info && <Setup game={info} against="bots" afresh onClose={() => setSetup(false)} />}
      <section class="panel" data-testid="collection">
        {screens?.Collection ? <screens.Collection {...{ saved, contentFor }} /> : <Pending />}
      </section>
    </Leaf>
  );
}
