import "./review.css";
import { t } from "../i18n";
import { explain } from "../shell/refusals";
import { reasonFor } from "../table/Coach";
import { Button, Icon, IconButton } from "../ui";
import type { Replay } from "../wire.generated";
import { Chart } from "./Chart";
import type { Playback } from "./playback";
import { curveOf, type Slip, type useReview } from "./review";

interface Props {
  reviewing: ReturnType<typeof useReview>;
  replay: Replay;
  playback: Playback;
  seat: number;
  name: string;
  slips: Slip[];
  /** The words for an action in the position at a step. */
  moveName: (action: string, step: number) => string;
}

function Progress({ reviewing: { progress, review, failure, retry } }: Pick<Props, "reviewing">) {
  if (failure) {
    return (
      <p class="review-progress" role="alert" data-testid="review-failure">
        <span>{explain(failure)}</span>
        <Button small onClick={retry}>
          {t(["重试", "Try again"])}
        </Button>
      </p>
    );
  }
  const words = t(
    review
      ? ["先看个大概，大师还在细算…", "A rough look. The coach is still thinking…"]
      : ["大师正在逐步复盘…", "The coach is going over each move…"],
  );
  return (
    <label class="review-progress" data-testid="review-progress">
      <span>{words}</span>
      <b>{Math.floor(100 * progress)}%</b>
      <progress value={progress} />
    </label>
  );
}

function Slips({ slips, playback: { at, jump }, moveName }: Props) {
  return (
    <ol class="review-slips plain-list">
      {slips.map(({ step, action, chance, better }, index) => (
        <li key={step} class={step === at ? "current" : ""}>
          <button type="button" data-testid="slip" data-step={step} onClick={() => jump(step)}>
            <i class="review-number">{index + 1}</i>
            <span class="review-move played">
              <small>{t(["实战", "Played"])}</small>
              <span>{moveName(action, step)}</span>
              <b>{chance}%</b>
            </span>
            <span class="review-move better" data-action={better.action}>
              <small>{t(["更好", "Better"])}</small>
              <span>{moveName(better.action, step)}</span>
              <b>{better.chance}%</b>
            </span>
            <span class="review-reason">{reasonFor(better)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function summary(count: number): string {
  if (!count) return t(["没有发现明显的失误", "No costly move found"]);
  return t(["{count} 处关键失误", count > 1 ? "{count} costly moves" : "1 costly move"], { count });
}

/** The review of one seat's play: beside the table, or below it on an upright screen. */
export function ReviewPanel(props: Props) {
  const { reviewing, replay, playback, seat, name, slips } = props;
  const { review } = reviewing;
  const { at, last, jump } = playback;
  const label = t(["复盘", "Review"]);
  if (!review) {
    return (
      <aside class="review waiting lacquer" aria-label={label}>
        <Progress reviewing={reviewing} />
      </aside>
    );
  }
  const curve = curveOf(review, replay, seat);
  const chance = curve.filter(([step]) => step <= at).pop()?.[1];
  const next = slips.find(({ step }) => step > at) ?? slips[0];
  return (
    <aside
      class={`review lacquer ${slips.some(({ step }) => step === at) ? "at-slip" : ""}`}
      aria-label={label}
      data-testid="review"
      data-whole={review.whole}
    >
      <div class="review-chart">
        <p class="review-chance">
          <small>
            <bdi>{name}</bdi>
            {t([" 的胜率", ": chance to win"])}
          </small>
          <small aria-hidden="true">{t(["胜率", "To win"])}</small>
          <b data-testid="chance">{chance}%</b>
        </p>
        <Chart {...{ curve, slips, at, last, jump }} />
      </div>
      <div class="review-notes">
        <div class="review-summary">
          {review.whole ? (
            <p data-testid="summary">
              <strong>
                {!slips.length && <Icon name="check" />}
                {summary(slips.length)}
              </strong>
              <small>
                {t([
                  "大师的估算，只看这个座位当时知道的牌",
                  "Estimated from what this seat knew at the time",
                ])}
              </small>
            </p>
          ) : (
            <Progress reviewing={reviewing} />
          )}
        </div>
        <Slips {...props} />
        {next && next.step !== at && (
          <IconButton
            icon="next"
            class="review-next"
            label={t(["下一处失误", "Next costly move"])}
            onClick={() => jump(next.step)}
          />
        )}
      </div>
    </aside>
  );
}
