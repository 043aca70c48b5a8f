import type { ComponentChildren } from "preact";
import { list, type Text, t } from "../i18n";
import { api } from "../net";
import type { TableState } from "../net/fold";
import { useBusy, useLoaded } from "../shell/hooks";
import { Button, Icon, type IconName, Sheet } from "../ui";
import type { MatchCard, Result } from "../wire.generated";
import type { Verdict } from "./deal";
import { Outcome, Scores } from "./Scores";
import { seatNames } from "./seats";
import type { Session } from "./session";

const DEALS: Record<Verdict | "known", [IconName, Text]> = {
  fair: [
    "shield",
    [
      "发牌已核验：服务器的密钥与开局前的承诺一致，你的随机数也在种子里。",
      "Deal checked: the server's secret is the one it promised, and your random number is in the seed.",
    ],
  ],
  broken: [
    "warning",
    [
      "发牌核验失败：结果与这个浏览器在开局前记下的承诺或随机数不符。",
      "Deal check failed: the result does not match the promise or random number that this browser kept.",
    ],
  ],
  unchecked: [
    "help",
    [
      "这个浏览器没有记下开局前的承诺，无法核验发牌。",
      "This browser kept no promise from before the deal, so it cannot check it.",
    ],
  ],
  known: [
    "again",
    [
      "这一局重打的是已知的牌，无需核验。",
      "This game replayed a known deal, so there is nothing to check.",
    ],
  ],
};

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
      <div class="stack">
        <Scores
          game={info.game}
          seats={info.seats}
          own={position.seat}
          result={result}
          totals={info.number > 1 ? info.seats : null}
          ratings={info.rated ? (card?.seats ?? []) : null}
        />
        <div>{children}</div>
        {own && !session.local && (
          <details class="deal-proof">
            <summary
              class={`deal-check ${verdict}`}
              data-testid="deal-check"
              data-verdict={verdict}
            >
              <Icon name={DEALS[verdict][0]} />
              {t(DEALS[verdict][1])}
            </summary>
            <p class="soft">
              {t([
                "想自己再验一遍？在回放页下载牌谱，然后运行：",
                "To check it yourself, download the record from the replay and run:",
              ])}
            </p>
            <code data-testid="verify-command">
              {session.verifyCommand() ?? "paizhuo verify RECORD"}
            </code>
          </details>
        )}
        <div class="menu-actions">
          <Button kind="quiet" small icon="eye" data-testid="look" onClick={onClose}>
            {t(["看看牌面", "See the table"])}
          </Button>
          {!session.local && (
            <a class="button quiet small" href={`#/replay/${info.match}`} data-testid="replay">
              <Icon name="play" />
              {t(["看回放", "Replay"])}
            </a>
          )}
        </div>
      </div>
    </Sheet>
  );
}
