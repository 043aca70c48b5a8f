import "./plate.css";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { botLevel } from "../shell/games";
import { Icon, sound } from "../ui";
import type { Occupant } from "../wire.generated";
import { Face } from "./seats";

const URGENT = 5;

/** What a plate shows. A replay needs only the occupant. */
export interface Sitter extends Occupant {
  away?: boolean;
  takenOver?: boolean;
  /** On the scale of `performance.now()`. */
  deadline?: number | null;
  bubble?: string | undefined;
}

export const Company = createContext({
  game: "",
  sitters: [] as (Sitter | null)[],
  names: [] as string[],
  toAct: [] as number[],
  own: null as number | null,
});

function Countdown({ deadline, audible }: { deadline: number; audible: boolean }) {
  const [, redraw] = useState(0);
  const left = Math.max(0, deadline - performance.now());
  const seconds = Math.ceil(left / 1000);
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => redraw(left), left % 1000);
    return () => clearTimeout(timer);
  }, [left]);
  useEffect(() => {
    if (audible && seconds && seconds <= URGENT) sound("tick");
  }, [audible, seconds]);
  return (
    <span
      class={`plate-clock ${seconds <= URGENT ? "urgent" : ""}`}
      role="timer"
      aria-label={t(["还剩 {seconds} 秒", "{seconds} seconds left"], { seconds })}
    >
      {seconds}
    </span>
  );
}

/** Opens towards the middle of the screen, wherever the game has put the plate. */
export function Bubble({ text }: { text: string }) {
  const bubble = useRef<HTMLSpanElement>(null);
  const [towards, setTowards] = useState("");
  useLayoutEffect(() => {
    const face = bubble.current?.parentElement?.getBoundingClientRect();
    if (!face) return;
    setTowards(`${face.y > innerHeight / 2 ? "up" : ""} ${face.x > innerWidth / 2 ? "left" : ""}`);
  }, []);
  return (
    <span ref={bubble} class={`plate-bubble ${towards}`} data-testid="bubble">
      <span>{text}</span>
    </span>
  );
}

export function Plate({ seat, children }: { seat: number; children?: ComponentChildren }) {
  const { game, sitters, names, toAct, own } = useContext(Company);
  const sitter = sitters[seat];
  if (!sitter) return null;
  const { away, takenOver, deadline, bubble, bot } = sitter;
  const acting = toAct.includes(seat);
  return (
    <div
      class={`plate ${acting ? "acting" : ""} ${away ? "away" : ""}`}
      data-testid={`plate-${seat}`}
    >
      <div class="plate-face">
        <Face game={game} who={sitter} among={sitters} />
        {acting && deadline ? (
          <Countdown deadline={deadline} audible={seat === own} />
        ) : (
          acting && (
            <span class="plate-turn" role="img" aria-label={t(["行动中", "To move"])}>
              <Icon name="play" />
            </span>
          )
        )}
        <div class="plate-states">
          {away && <span data-testid="away">{t(["离线", "Away"])}</span>}
          {takenOver && <span data-testid="taken-over">{t(["托管", "Auto"])}</span>}
        </div>
        {bubble && <Bubble key={bubble} text={bubble} />}
      </div>
      <div class="plate-words">
        <div class="plate-name">
          <bdi>{names[seat]}</bdi>
          {bot && <small> {botLevel(game, bot)}</small>}
        </div>
        {children}
      </div>
    </div>
  );
}
