import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { TableProps } from "../games/contract";
import { t } from "../i18n";
import { announce, sound } from "../ui";
import { fieldsOf, isObject } from "./layout";
import type { Words } from "./words";

function say(value: unknown, words: Words): string {
  if (Array.isArray(value)) return value.map((each) => say(each, words)).join(" ");
  if (typeof value === "boolean") return t(value ? ["是", "yes"] : ["否", "no"]);
  if (!isObject(value)) return value === null ? "–" : words.value(String(value));
  // A card or a word speaks for itself, and a number needs its key.
  const speaks = (each: unknown) => [each].flat().every((part) => typeof part === "string");
  return fieldsOf(value)
    .map(([key, each]) => (speaks(each) ? "" : `${words.label(key)} `) + say(each, words))
    .join(" · ");
}

/** Who (`seat`), did what (`t`), and the rest. */
function tell(event: unknown, names: string[], words: Words): string[] {
  if (!isObject(event)) return ["", "", say(event, words)];
  const who = (typeof event.seat === "number" && names[event.seat]) || "";
  const what = typeof event.t === "string" ? words.label(event.t) : "";
  const rest = fieldsOf(event).filter(
    ([key]) => !(key === "seat" && who) && !(key === "t" && what),
  );
  return [who, what, say(Object.fromEntries(rest), words)];
}

export function Log({ events, fresh, names, words }: TableProps & { words: Words }) {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [events.length]);
  useEffect(() => {
    if (!fresh) return;
    sound("play");
    const news = events.slice(-fresh).map((event) => tell(event, names, words).join(" "));
    announce(news.join(". "));
  }, [events.length]);
  return (
    <div ref={log} class="any-log" data-testid="log-entries">
      <ol aria-label={t(["对局记录", "Log"])}>
        {events.map((event, at) => {
          const [who, what, rest] = tell(event, names, words);
          return (
            <li key={at}>
              {who && <bdi class="soft">{t(["{who}：", "{who}: "], { who })}</bdi>}
              {what} <b>{rest?.replace(/[♠♥♣♦]/g, "$&\uFE0E")}</b>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
