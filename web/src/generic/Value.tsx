import { t } from "../i18n";
import { type Field, fieldsOf, isCards, isObject } from "./layout";
import type { Words } from "./words";

/** A card's face. A name such as "10♥" is drawn as a rank and a suit. */
export function Face({ name }: { name: string }) {
  const [, rank, suit] = /^(\w{1,2})([♠♥♣♦])$/.exec(name) ?? [];
  const size = suit ? "suited" : [...name].length > 2 ? "wordy" : "";
  return (
    <span class={`any-card ${size} ${/[♥♦]/.test(name) ? "red" : ""}`}>
      <span>{rank ?? name}</span>
      {/* The selector keeps a phone from drawing the suit as an emoji. */}
      {suit && <span class="any-suit">{`${suit}\uFE0E`}</span>}
    </span>
  );
}

const MOST_BACKS = 10;

export function Backs({ count }: { count: number }) {
  const shown = Math.max(0, Math.min(count, MOST_BACKS));
  return (
    <span
      class="any-cards any-backs"
      role="img"
      aria-label={t(["{count} 张手牌", "{count} in hand"], { count })}
    >
      {Array.from({ length: shown }, (_, at) => (
        <span key={at} class="any-card back">
          {count > 4 && at === shown - 1 && count}
        </span>
      ))}
    </span>
  );
}

/** Any JSON data. Whatever the game sends is drawn as text. */
export function Value({ value, words }: { value: unknown; words: Words }) {
  if (isCards(value)) {
    return (
      <span class={`any-cards ${value.length > 5 ? "many" : ""}`}>
        {value.map((card, at) => (
          <Face key={`${at} ${card}`} name={words.value(card)} />
        ))}
        {!value.length && <span class="any-card none" role="img" aria-label={t(["空", "Empty"])} />}
      </span>
    );
  }
  if (Array.isArray(value)) {
    return (
      <span class="any-list">
        {value.map((each, at) => (
          <Value key={at} value={each} words={words} />
        ))}
      </span>
    );
  }
  if (isObject(value)) return <Fields fields={fieldsOf(value)} words={words} />;
  if (typeof value === "number") return <b class="any-number">{value}</b>;
  if (typeof value === "boolean") return <b>{t(value ? ["是", "Yes"] : ["否", "No"])}</b>;
  return <bdi class="any-text">{value === null ? "–" : words.value(String(value))}</bdi>;
}

export function Fields({ fields, words }: { fields: Field[]; words: Words }) {
  return (
    <dl class="any-fields">
      {fields.map(([key, value]) => (
        <div key={key} data-key={key}>
          <dt>{words.label(key)}</dt>
          <dd>
            <Value value={value} words={words} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
