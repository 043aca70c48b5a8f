import type { ComponentChildren } from "preact";
import { list, type Text, t } from "../i18n";
import { api } from "../net";
import type { TableState } from "../net/fold";
import { gameInfo } from "../shell/games";
import { useBusy, useLoaded } from "../shell/hooks";
import { Button, Icon, type IconName, Sheet } from "../ui";
import type { MatchCard, Result } from "../wire.generated";
import type { Verdict } from "./deal";
import { Outcome, Scores } from "./Scores";
import { seatNames } from "./seats";
import type { Session } from "./session";

const DEALS: Record<Verdict | "known", [icon: IconName, headline: Text, detail: Text]> = {
  fair: [
    "shield",
    ["发牌公平", "The deal was fair"],
    [
      "服务器在开局前就封存了洗牌用的密钥，你的浏览器又加进了一个随机数，所以谁也挑不了牌。这两样都已核对无误。",
      "The server sealed its secret for the shuffle before the game, and your browser then added a random number, so nobody could pick the cards. Both check out.",
    ],
  ],
  broken: [
    "warning",
    ["发牌可能不公平", "The deal may be unfair"],
    [
      "洗牌用的密钥或随机数，和这个浏览器在开局前记下的对不上。",
      "The secret or the random number behind the shuffle is not what this browser noted before the game.",
    ],
  ],
  unchecked: [
    "help",
    ["发牌未核对", "Deal not checked"],
    [
      "这个浏览器没有开局前的记录，所以无法核对。",
      "This browser has no note from before the game to check the deal against.",
    ],
  ],
  known: [
    "again",
    ["重打的牌", "A known deal"],
    [
      "这一局重打的是已知的牌，不用核对。",
      "This game replayed a known deal, so there is nothing to check.",
    ],
  ],
};

function DealCheck({ session, verdict }: { session: Session; verdict: keyof typeof DEALS }) {
  const [icon, headline, detail] = DEALS[verdict];
  return (
    <details class="deal-proof">
      <summary class={`deal-check ${verdict}`} data-testid="deal-check" data-verdict={verdict}>
        <Icon name={icon} />
        {t(headline)}
      </summary>
      <p>{t(detail)}</p>
      <p class="soft">
        {t([
          "想自己再验一遍？在回放页下载牌谱，然后运行：",
          "To check it yourself, download the record from the replay and run:",
        ])}
      </p>
      <code data-testid="verify-command">{session.verifyCommand() ?? "paizhuo verify RECORD"}</code>
    </details>
  );
}

/** Who wants another game, or who has ended the evening. */
function rematchNews({ info, position }: TableState): string | null {
  const names = seatNames(info.seats);
  const others = (test: (seat: { ready: boolean; left: boolean }) => boolean) =>
    list(
      names.filter(
        (_, at) => at !== position.seat && info.seats[at]?.player && test(info.seats[at]),
      ),
    );
  const gone = others((seat) => seat.left);
  const keen = others((seat) => seat.ready);
  if (gone)
    return t(["{gone} 已离桌，这一桌散了。", "{gone} left, so this table is closed."], { gone });
  if (info.closed) return t(["这一桌已经散了。", "This table is closed."]);
  return keen ? t(["{keen} 想再来一局", "Ready for another: {keen}"], { keen }) : null;
}

interface Props {
  session: Session;
  state: TableState;
  result: Result;
  onClose: () => void;
  /** The game's own breakdown. */
  children: ComponentChildren;
}

export function ResultSheet({ session, state, result, onClose, children }: Props) {
  const { info, position } = state;
  const [busy, run] = useBusy();
  const own = session.own.value;
  const { value: card } = useLoaded(info.rated ? info.match : null, () =>
    api<MatchCard>("GET", `matches/${info.match}`),
  );
  const verdict = info.known_deal ? "known" : session.verdict();
  const news = rematchNews(state);

  const title = <Outcome seat={position.seat} result={result} names={seatNames(info.seats)} />;
  const footer = (
    <>
      <p class="rematch-news" role="status" data-testid="rematch-news">
        {news}
      </p>
      <Button
        kind={own && !info.closed ? "plain" : "primary"}
        data-testid="leave"
        onClick={session.leave}
      >
        {t(session.local ? ["返回", "Back"] : ["回大厅", "Lobby"])}
      </Button>
      {own && !info.closed && (
        <Button
          kind="primary"
          disabled={busy || own.ready}
          data-testid="rematch"
          onClick={() => run(session.ready())}
        >
          {t(own.ready ? ["等待其他人…", "Waiting…"] : ["再来一局", "Play again"])}
        </Button>
      )}
    </>
  );
  return (
    <Sheet title={title} footer={footer} class="result" testId="result" onClose={onClose}>
      <div class="result-parts">
        <Scores
          game={info.game}
          seats={info.seats}
          own={position.seat}
          result={result}
          totals={info.number > 1 ? info.seats : null}
          ratings={info.rated ? (card?.seats ?? []) : null}
        />
        <div class="result-links">
          {own && !session.local && <DealCheck session={session} verdict={verdict} />}
          <div class="result-ways">
            <Button kind="quiet" small icon="eye" data-testid="look" onClick={onClose}>
              {t(["牌面", "Table"])}
            </Button>
            {!session.local && (
              <a class="button quiet small" href={`#/replay/${info.match}`} data-testid="replay">
                <Icon name="play" />
                {t(["回放", "Replay"])}
              </a>
            )}
            {!session.local && gameInfo(info.game)?.coach && (
              <a
                class="button quiet small result-review"
                href={`#/replay/${info.match}/review`}
                data-testid="open-review"
              >
                <Icon name="chart" />
                {t(["复盘", "Review"])}
              </a>
            )}
          </div>
        </div>
        <div class="result-breakdown">{children}</div>
      </div>
    </Sheet>
  );
}
