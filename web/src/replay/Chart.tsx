import { t } from "../i18n";
import type { Slip } from "./review";

interface Props {
  /** Each point is a step and a chance in percent. */
  curve: [number, number][];
  slips: Slip[];
  at: number;
  last: number;
  jump: (step: number) => void;
}

/** The chance of winning through the match. A tap or a drag goes to that move. */
export function Chart({ curve, slips, at, last, jump }: Props) {
  const x = (step: number) => (100 * step) / Math.max(1, last);
  const line = curve.map(([step, chance]) => `${x(step)},${100 - chance}`).join(" ");
  function seek(event: PointerEvent) {
    const plot = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") {
      if ((event.target as Element).closest("button")) return;
      plot.setPointerCapture(event.pointerId);
    } else if (!plot.hasPointerCapture(event.pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    jump(Math.round(((event.clientX - left) / width) * last));
  }
  return (
    <div class="review-plot" data-testid="chart" onPointerDown={seek} onPointerMove={seek}>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={t(["胜率走势", "The chance of winning, move by move"])}
      >
        <linearGradient id="review-wash" gradientUnits="userSpaceOnUse" x2="0" y2="100">
          <stop offset="0" stop-color="#f3d894" stop-opacity="0.6" />
          <stop offset="0.5" stop-color="#f3d894" stop-opacity="0.14" />
          <stop offset="0.5" stop-color="#8fa6c4" stop-opacity="0.14" />
          <stop offset="1" stop-color="#8fa6c4" stop-opacity="0.55" />
        </linearGradient>
        <polygon points={`0,50 ${line} ${x(last)},50`} fill="url(#review-wash)" />
        <path class="even" d="M0 50H100" />
        <polyline points={line} />
        {slips.map(({ step, chance, better }) => (
          <path
            key={step}
            class="fall"
            d={`M${x(step)} ${100 - better.chance}L${x(step + 1)} ${100 - chance}`}
          />
        ))}
        <path class="now" d={`M${x(at)} -4V104`} />
      </svg>
      {slips.map(({ step, better }, index) => (
        <button
          key={step}
          type="button"
          class="review-mark"
          style={{ left: `${x(step)}%`, top: `${100 - better.chance}%` }}
          aria-label={t(["第 {n} 处失误", "Costly move {n}"], { n: index + 1 })}
          aria-pressed={step === at}
          data-testid="mark"
          onClick={() => jump(step)}
        >
          <i class="review-number">{index + 1}</i>
        </button>
      ))}
    </div>
  );
}
