import "./sheets.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { Pile } from "./Card";
import { highFirst, laidOut, type Props } from "./cards";
import { rounds } from "./history";
import type { Event } from "./wire.generated";
import { bidNameAt, doubleName, PASS, PLAY_NAMES } from "./words";

function Entry({ table, event }: { table: Props; event: Event }) {
  const line = (seat: number, words: string, cards?: ComponentChildren) => (
    <li key={seat}>
      <bdi>{table.names[seat]}</bdi>
      {cards}
      <span class="soft">{words}</span>
    </li>
  );
  switch (event.t) {
    case "deal":
      return event === table.events[0] ? null : (
        <li class="soft">{t(["都不叫，重新发牌", "All passed: a new deal"])}</li>
      );
    case "bid":
      return line(event.seat, bidNameAt(table.events, event));
    case "landlord":
      return line(event.seat, t(["当地主", "Landlord"]), <Pile cards={highFirst(event.kitty)} />);
    case "doubles":
      return event.doubles.map((doubled, seat) => line(seat, doubleName(doubled)));
    case "play":
      return line(event.seat, t(PLAY_NAMES[event.type]), <Pile cards={laidOut(event.cards)} />);
    case "pass":
      return line(event.seat, t(PASS));
    case "decided":
    case "end":
      return null;
  }
}

export function Log({ table }: { table: Props }) {
  const opening = table.events.filter(({ t }) => t !== "play" && t !== "pass");
  const parts: [string, Event[]][] = rounds(table.events).map((events, at) => [
    t(["第 {n} 回合", "Round {n}"], { n: at + 1 }),
    events,
  ]);
  if (opening.some(({ t }) => t === "bid")) parts.unshift([t(["叫地主", "Bidding"]), opening]);

  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    log.current?.scrollIntoView({ block: "end" });
  }, []);

  return (
    <div ref={log} class="ddz-log" data-testid="log-entries">
      {!parts.length && <p class="soft">{t(["还没有人出牌。", "No moves yet."])}</p>}
      {parts.map(([title, events]) => (
        <section key={title}>
          <h3>{title}</h3>
          <ol class="plain-list">
            {events.map((event, at) => (
              <Entry key={at} table={table} event={event} />
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
