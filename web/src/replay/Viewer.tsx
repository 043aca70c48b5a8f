import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameScreens } from "../games/contract";
import { t } from "../i18n";
import { me } from "../net";
import { gameInfo, gameName } from "../shell/games";
import { seatName } from "../shell/options";
import { route } from "../shell/route";
import { stored } from "../storage";
import { Board } from "../table/Board";
import { Outcome, Scores } from "../table/Scores";
import { Face, seatNames } from "../table/seats";
import { Button, IconButton, Sheet } from "../ui";
import type { MatchCard, Occupant, Replay } from "../wire.generated";
import { type Playback, usePlayback, useShortcuts } from "./playback";
import { ReviewPanel } from "./ReviewPanel";
import { slipsOf, useReview } from "./review";
import { DealAgain, ReplayMenu } from "./sheets";

const allOpen = stored("replay.open", true);

function Transport({ playback }: { playback: Playback }) {
  const { at, last, playing, jump, forward, toggle } = playback;
  return (
    <nav class="transport lacquer" aria-label={t(["回放", "Replay"])}>
      <IconButton
        icon="earlier"
        label={t(["上一步", "Previous move"])}
        aria-disabled={at === 0}
        data-testid="previous"
        onClick={() => jump(at - 1)}
      />
      <IconButton
        kind="gold"
        class="transport-play"
        icon={playing ? "pause" : at === last ? "again" : "play"}
        label={t(playing ? ["暂停", "Pause"] : ["播放", "Play"])}
        onClick={toggle}
      />
      <IconButton
        icon="later"
        label={t(["下一步", "Next move"])}
        data-testid="next"
        onClick={() => forward()}
      />
      <input
        type="range"
        min={0}
        max={last}
        value={at}
        style={{ "--done": `${last ? (100 * at) / last : 100}%` }}
        aria-label={t(["进度", "Progress"])}
        aria-valuetext={t(["第 {at} 步，共 {last} 步", "Move {at} of {last}"], { at, last })}
        data-testid="scrub"
        onInput={(event) => jump(event.currentTarget.valueAsNumber)}
      />
      <div class="transport-count">
        {at === last ? (
          <Button small data-testid="show-result" onClick={() => forward()}>
            {t(["结算", "Result"])}
          </Button>
        ) : (
          <span aria-hidden="true">
            <b>{at}</b> / {last}
          </span>
        )}
      </div>
    </nav>
  );
}

interface Props {
  replay: Replay;
  screens: GameScreens;
  /** Null for a record from a file, which names nobody. */
  card: MatchCard | null;
  exit: ComponentChildren;
}

export function Viewer({ replay, screens, card, exit }: Props) {
  const { game, options, content, scores, winners, resigned } = replay;
  const [sheet, setSheet] = useState<"result" | "menu" | "again" | null>(null);
  const close = () => setSheet(null);
  const [wanted, setWanted] = useState(/\/review\b/.test(route.peek()));
  const reviewable = card !== null && Boolean(gameInfo(game)?.coach);
  const reviewed = reviewable && wanted;
  const reviewing = useReview(reviewed ? card.id : null);
  // An autoplay that ends behind the menu leaves it open.
  const playback = usePlayback(replay, screens, !wanted, () =>
    setSheet((open) => open ?? "result"),
  );
  const { frames, frame, at, last, fresh, jump } = playback;

  const sitters: Occupant[] =
    card?.seats ??
    scores.map((_, index) => ({
      player: { id: "", name: seatName(index), avatar: 123 * index },
      bot: null,
    }));
  const names = seatNames(sitters);
  const own = sitters.findIndex(({ player }) => player && player.id === me.value?.id);
  const [chosen, setChosen] = useState<number | null>(null);
  const seat = chosen ?? Math.max(0, own < 0 ? sitters.findIndex(({ player }) => player) : own);
  const toggleHands = () => (allOpen.value = !allOpen.value);
  const toggleReview = () => setWanted(!wanted);

  const slips = slipsOf(reviewed ? reviewing.review : null, seat);
  // Whoever has only waited for the review is taken to its first slip.
  useEffect(() => {
    if (slips[0] && at === 0 && !playback.playing) jump(slips[0].step);
  }, [reviewing.review?.whole]);
  function moveName(action: string, step: number) {
    const { views, events } = frames[step] ?? frame;
    return screens.moveName(action, { content, view: views[seat], events } as never);
  }

  useShortcuts({
    ArrowLeft: () => jump(at - 1),
    ArrowRight: () => playback.forward(),
    Home: () => jump(0),
    End: () => jump(last),
    " ": playback.toggle,
    o: toggleHands,
    r: toggleReview,
    ...Object.fromEntries(names.map((_, index) => [index + 1, () => setChosen(index)])),
  });

  const table = {
    options,
    content,
    seat,
    view: frame.views[seat],
    events: frame.events,
    fresh,
    toAct: frame.toAct,
    turn: null,
    openViews: allOpen.value ? frame.views : null,
    forfeited: false,
    advice: slips.find(({ step }) => step === at)?.better ?? null,
    act: async () => false,
    ask: null,
  };
  const result = { scores, winners, resigned, secret: "", nonces: [], award: {} };
  const footer = (
    <>
      <Button onClick={close}>{t(["看看牌面", "Back"])}</Button>
      {card && (
        <Button kind="primary" data-testid="deal-again" onClick={() => setSheet("again")}>
          {t(["重打这副牌", "Play this deal"])}
        </Button>
      )}
    </>
  );

  return (
    <div
      class={`table-screen replay ${reviewable ? "reviewable" : ""} ${reviewed ? "reviewed" : ""}`}
      data-testid="viewer"
      data-step={at}
      data-seat={seat}
    >
      <header class="bar lacquer">
        {exit}
        <h1 class="grow">
          <span class="brush">{gameName(game)}</span>
          <small>{t(["回放", "Replay"])}</small>
        </h1>
        {reviewable && (
          <Button
            kind={reviewed ? "gold" : "quiet"}
            small
            icon="chart"
            class="coach-ask"
            aria-pressed={reviewed}
            data-testid="toggle-review"
            onClick={toggleReview}
          >
            {t(["复盘", "Review"])}
          </Button>
        )}
        <fieldset class="eyes" aria-label={t(["视角", "Point of view"])}>
          {sitters.map((who, index) => {
            const label = t(["{name} 的视角", "As {name} saw it"], { name: names[index] ?? "" });
            return (
              <button
                key={index}
                type="button"
                aria-label={label}
                title={label}
                aria-pressed={index === seat}
                data-testid={`eyes-${index}`}
                onClick={() => setChosen(index)}
              >
                <Face game={game} who={who} among={sitters} />
              </button>
            );
          })}
        </fieldset>
        <IconButton
          icon={allOpen.value ? "eye" : "unseen"}
          label={t(["明牌：亮出所有手牌", "Show all hands"])}
          aria-pressed={allOpen.value}
          data-testid="all-open"
          onClick={toggleHands}
        />
        <IconButton
          icon="menu"
          label={t(["分享、下载和重打", "Share, download or play it"])}
          data-testid="menu"
          onClick={() => setSheet("menu")}
        />
      </header>
      <div class="replay-body">
        <Board game={game} screens={screens} sitters={sitters} table={table}>
          {(props) =>
            sheet === "result" && (
              <Sheet
                title={<Outcome seat={own < 0 ? null : own} result={result} names={names} />}
                footer={footer}
                class="result"
                testId="result"
                onClose={close}
              >
                <div class="stack">
                  <Scores
                    game={game}
                    seats={sitters}
                    own={own}
                    result={result}
                    ratings={card?.rated ? card.seats : null}
                  />
                  <screens.Breakdown {...props} result={result} />
                </div>
              </Sheet>
            )
          }
        </Board>
        {reviewed && (
          <ReviewPanel
            {...{ reviewing, replay, playback, seat, slips, moveName }}
            name={names[seat] ?? ""}
          />
        )}
      </div>
      <Transport playback={playback} />
      {sheet === "menu" && (
        <ReplayMenu {...{ replay, card }} onAgain={() => setSheet("again")} onClose={close} />
      )}
      {sheet === "again" && card && <DealAgain card={card} initial={seat} onClose={close} />}
    </div>
  );
}
