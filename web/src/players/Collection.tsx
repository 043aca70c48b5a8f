import { t } from "../i18n";
import { api, me } from "../net";
import { entries, loadScreens } from "../shell/games";
import { useLoaded } from "../shell/hooks";
import { Leaf, Pending } from "../shell/Leaf";
import type { ScreenProps } from "../shell/lazy";
import { Trouble } from "../shell/Page";
import type { OptionValues } from "../wire.generated";

export function Collection({ argument: game }: ScreenProps) {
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
      <section class="panel" data-testid="collection">
        {screens?.Collection ? <screens.Collection {...{ saved, contentFor }} /> : <Pending />}
      </section>
    </Leaf>
  );
}
