import { useState } from "preact/hooks";
import { botsFor, openTable } from "../home/open";
import { type Text, t } from "../i18n";
import { when } from "../players/when";
import { TermList, termsOf } from "../room/Terms";
import { botChoices, gameInfo } from "../shell/games";
import { useBusy } from "../shell/hooks";
import { CopyLink, linkTo } from "../shell/Link";
import { Settings } from "../shell/Settings";
import { isSolo, seatNames } from "../table/seats";
import { Button, Choice, Icon, Sheet } from "../ui";
import type { MatchCard, Replay } from "../wire.generated";

const keys = (seats: number): [string, Text][] => [
  ["← →", ["上一步、下一步", "Step"]],
  ["Space", ["播放、暂停", "Play or pause"]],
  ["Home End", ["开头、结尾", "Start or end"]],
  [`1–${seats}`, ["换视角", "Change seats"]],
  ["O", ["明牌", "Show all hands"]],
  ["R", ["复盘", "Review"]],
];

interface MenuProps {
  replay: Replay;
  card: MatchCard | null;
  onAgain: () => void;
  onClose: () => void;
}

export function ReplayMenu({ replay, card, onAgain, onClose }: MenuProps) {
  const terms = termsOf(replay.game, replay.options, card ? isSolo(card.seats) : false);
  if (card) terms.unshift([t(["时间", "Played"]), when(card.finished)]);
  const label = t(["有链接的人都能看这局回放", "Anyone with this link can watch"]);
  return (
    <Sheet title={t(["这一局", "This game"])} onClose={onClose}>
      <div class="stack">
        <TermList terms={terms} />
        {card ? (
          <>
            <p class="soft replay-label">{label}</p>
            <CopyLink link={linkTo(`replay/${card.id}`)} label={label} primary />
            <div class="menu-actions">
              <Button icon="again" data-testid="deal-again" onClick={onAgain}>
                {t(["重打这副牌", "Play this deal"])}
              </Button>
              <a
                class="button"
                href={`api/matches/${card.id}/record`}
                download={`${card.game}-${card.id}.json`}
                data-testid="download"
              >
                <Icon name="download" />
                {t(["下载牌谱", "Download"])}
              </a>
            </div>
          </>
        ) : (
          <p class="soft">
            {t([
              "这局是从文件打开的，没有可分享的链接，也不能重打。",
              "This game came from a file, so it has no link and its deal cannot be played again.",
            ])}
          </p>
        )}
        <Settings />
        <dl class="replay-keys soft">
          {keys(replay.scores.length).map(([key, meaning]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{t(meaning)}</dd>
            </div>
          ))}
        </dl>
      </div>
    </Sheet>
  );
}

export function DealAgain(props: { card: MatchCard; initial: number; onClose: () => void }) {
  const { id, game, seats } = props.card;
  const [seat, setSeat] = useState(props.initial);
  const [level, setLevel] = useState(seats.find(({ bot }) => bot)?.bot ?? "normal");
  const [busy, run] = useBusy();
  const info = gameInfo(game);
  const footer = (
    <Button
      kind="primary"
      disabled={busy || !info}
      data-testid="create"
      onClick={() => run(openTable({ game, deal: id, seat, bots: botsFor(game, level) }))}
    >
      {t(["开局", "Start"])}
    </Button>
  );
  return (
    <Sheet
      title={t(["重打这副牌", "Play this deal again"])}
      footer={footer}
      onClose={props.onClose}
    >
      <div class="stack">
        <p class="caution" data-testid="caution">
          <Icon name="warning" />
          {t([
            "同样的牌，对手换成机器人。牌你已经看过，所以不计等级分和统计，也没有奖励。",
            "The same cards, against bots. You have seen them, so the game is unrated, counts in no statistics and earns nothing.",
          ])}
        </p>
        <Choice
          testId="own-seat"
          label={t(["坐谁的位置", "Take the seat of"])}
          value={seat}
          choices={seatNames(seats).map((name, value) => ({ value, name }))}
          onChange={setSeat}
        />
        <Choice
          testId="level"
          label={t(["机器人", "Bots"])}
          value={level}
          choices={info ? botChoices(info) : []}
          onChange={setLevel}
        />
      </div>
    </Sheet>
  );
}
