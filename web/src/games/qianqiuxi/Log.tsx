import { t } from "../../i18n";
import type { Line } from "./story";

/** The latest turn first. */
export function Log({ lines }: { lines: Line[] }) {
  const turns = [...new Set(lines.map(({ turn }) => turn))].reverse();
  return (
    <div class="qqx-log" data-testid="log">
      {turns.map((turn) => (
        <section key={turn}>
          <h3 class="qqx-heading">
            {turn ? t(["第 {turn} 回合", "Turn {turn}"], { turn }) : t(["开局", "Opening"])}
          </h3>
          <ol class="plain-list">
            {lines
              .filter((line) => line.turn === turn)
              .map(({ index, text, title, event }) => (
                <li key={index} data-event={event.t}>
                  {title && <b>{title}</b>} {text}
                </li>
              ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
