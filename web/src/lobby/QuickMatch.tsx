import { playBots } from "../home/open";
import { t } from "../i18n";
import { connection, me } from "../net";
import { gameInfo } from "../shell/games";
import { useLasting, useNow } from "../shell/hooks";
import { attempt } from "../shell/refusals";
import { Avatar, Button, Icon, Sheet } from "../ui";
import { Offered } from "./Offered";
import { poolName } from "./pools";
import { cancel, type Standing, seek } from "./search";

const BOTS_AFTER = 15;

function Waiting({ standing }: { standing: Standing }) {
  const { game, preset, lapsed, jilted, since } = standing;
  const seconds = Math.max(0, Math.floor((useNow() - since) / 1000));
  const offline = useLasting(connection.status.value !== "online", 900);
  const others = (gameInfo(game)?.seats ?? 2) - 1;
  const long = !lapsed && seconds >= BOTS_AFTER;

  function headline() {
    if (lapsed) return t(["没有及时确认，已退出匹配", "You did not confirm in time"]);
    return t(offline ? ["正在重新连接…", "Reconnecting…"] : ["正在寻找对手…", "Finding players…"]);
  }
  function note() {
    if (lapsed)
      return t(["这不算输，随时可以再来。", "It does not count as a loss. Try again any time."]);
    if (jilted)
      return t(["对方没有确认，你仍排在原位。", "Someone did not confirm. You keep your place."]);
    if (long)
      return t([
        "现在人不多。可以再等等，或者先和机器人打。",
        "Nobody yet. Keep waiting, or play a bot.",
      ]);
    return t(["真人对局，计入等级分。", "A rated game between people."]);
  }
  function toBots() {
    cancel();
    attempt(playBots(game, preset ? { preset } : {}));
  }

  const footer = (
    <>
      <Button data-testid="cancel-search" onClick={cancel}>
        {t(lapsed ? ["算了", "Not now"] : ["取消匹配", "Cancel"])}
      </Button>
      {lapsed && (
        <Button kind="primary" data-testid="seek-again" onClick={() => seek(standing)}>
          {t(["重新匹配", "Search again"])}
        </Button>
      )}
      {long && (
        <Button kind="primary" icon="bot" data-testid="bots-instead" onClick={toBots}>
          {t(["和机器人打", "Play bots"])}
        </Button>
      )}
    </>
  );
  return (
    <Sheet
      title={poolName(standing)}
      footer={footer}
      class="call"
      firm
      testId={lapsed ? "lapsed" : "searching"}
      onClose={cancel}
    >
      <div class="stack">
        <div class="call-tray tray lacquer">
          <ul class="plain-list seats" aria-hidden="true">
            <li>
              <div class="seat-face">
                <Avatar number={me.value?.avatar ?? 0} />
              </div>
            </li>
            {Array.from({ length: others }, (_, index) => (
              <li key={index}>
                <div class={`seat-face empty ${lapsed ? "" : "sought"}`}>
                  <Icon name="people" />
                </div>
              </li>
            ))}
          </ul>
          <p>
            <span role="status">{headline()}</span>
            {!lapsed && (
              <span class="call-waited" role="timer">
                {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
              </span>
            )}
          </p>
        </div>
        <p class="soft call-note" role="status" data-testid="search-note">
          {note()}
        </p>
      </div>
    </Sheet>
  );
}

export function QuickMatch({ standing }: { standing: Standing }) {
  const { offer } = standing;
  if (!offer) return <Waiting standing={standing} />;
  // New terms are a new question, which must not catch a tap meant for the last.
  return <Offered key={offer.id} standing={standing} offer={offer} />;
}
