import { useState } from "preact/hooks";
import type { GameScreens } from "../games/contract";
import { t } from "../i18n";
import { request } from "../net/http";
import { loadScreens } from "../shell/games";
import { useLoaded } from "../shell/hooks";
import { Leaf } from "../shell/Leaf";
import type { ScreenProps } from "../shell/lazy";
import { BackButton, Cards, Loading, Trouble } from "../shell/Page";
import { useHoldUpgrade } from "../shell/upgrade";
import { Icon, IconButton } from "../ui";
import type { MatchCard, Replay } from "../wire.generated";
import { explainFault, openRecord } from "./record";
import { Viewer } from "./Viewer";
import "./replay.css";

function Stored({ match }: { match: string }) {
  const { value, refused } = useLoaded(match, async () => {
    const path = `matches/${encodeURIComponent(match)}`;
    const [[card, screens], replay] = await Promise.all([
      request<MatchCard>("GET", path).then(async (it) => [it, await loadScreens(it.game)] as const),
      request<Replay>("GET", `${path}/replay`),
    ]);
    return { card, screens, replay };
  });
  if (refused) return <Trouble code={refused} />;
  if (!value) return <Loading text={t(["正在载入回放…", "Fetching the replay…"])} />;
  return <Viewer {...value} exit={<BackButton />} />;
}

function FromFile() {
  const [opened, setOpened] = useState<{ replay: Replay; screens: GameScreens } | null>(null);
  const [failed, setFailed] = useState<{ name: string; error: unknown } | null>(null);
  const [busy, setBusy] = useState(false);
  useHoldUpgrade(opened !== null);

  async function open(file: File | undefined) {
    if (!file) return;
    setBusy(true);
    setFailed(null);
    try {
      const replay = await openRecord(file);
      setOpened({ replay, screens: await loadScreens(replay.game) });
    } catch (error) {
      setFailed({ name: file.name, error });
    }
    setBusy(false);
  }

  if (opened) {
    const exit = (
      <IconButton icon="back" label={t(["返回", "Back"])} onClick={() => setOpened(null)} />
    );
    return <Viewer {...opened} card={null} exit={exit} />;
  }
  return (
    <Leaf title={t(["打开牌谱", "Open a record"])}>
      <section class="panel stack">
        {/* The field covers the whole box, so a file can be dropped anywhere on it. */}
        <label class="record-drop empty-state">
          <input
            type="file"
            data-testid="record-file"
            onChange={({ currentTarget: field }) =>
              // Cleared, so that the same file can be chosen again once it is mended.
              open(field.files?.[0]).then(() => {
                field.value = "";
              })
            }
          />
          <Cards still={!busy} />
          <span class="soft">
            {t([
              "选一份从回放里下载的牌谱，或者把它拖到这里。",
              "Choose a record that was downloaded from a replay, or drop it here.",
            ])}
          </span>
          <span class="button primary">
            <Icon name="file" />
            {t(busy ? ["正在打开…", "Opening…"] : ["选择文件", "Choose a file"])}
          </span>
        </label>
        {failed && (
          <p class="fault record-fault" role="alert" data-testid="fault">
            <bdi class="soft">{failed.name}</bdi>
            {explainFault(failed.error)}
          </p>
        )}
      </section>
    </Leaf>
  );
}

export const ReplayRoute = ({ argument }: ScreenProps) =>
  argument ? <Stored match={argument} /> : <FromFile />;
