import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { useLoaded } from "../../shell/hooks";
import { explain } from "../../shell/refusals";
import { Choice, Icon, Later } from "../../ui";
import type { OptionValues } from "../../wire.generated";
import { Card } from "./Card";
import { describe, type Face, named, sortedFaces } from "./faces";
import { Inspect } from "./Inspect";
import { ComboRow } from "./Members";
import type { Props } from "./position";
import { SKILL_NAMES } from "./Skills";
import type { Content } from "./wire.generated";

interface ShelfProps {
  faces: Face[];
  disabled?: (face: Face) => boolean;
  /** In the collection: whether the player has this rare. */
  owns?: ((rare: string) => boolean) | undefined;
}

const skillNames = ({ rare }: Face) =>
  [...new Set(rare?.skills.map(({ kind }) => t(SKILL_NAMES[kind])))].join(" · ");

/** Cards to look at. It goes inside an `Inspect`. */
export function Shelf({ faces, disabled, owns }: ShelfProps) {
  return (
    <div class="qqx-shelf">
      {faces.map((face) => {
        const state = face.rare && owns ? (owns(face.id) ? "owned" : "locked") : "";
        return (
          <button key={face.id} type="button" class={state} data-face={face.id} data-peek="yes">
            <Card face={face} disabled={disabled?.(face)} />
            <span class="sr-only">
              {describe(face)} {state === "locked" && t(["未获得", "Not owned"])}
              {disabled?.(face) && t(["技能失效", "Disabled"])}
            </span>
            {face.variant && (
              <small aria-hidden="true">
                {state && <Icon name={state === "owned" ? "check" : "lock"} />}
                {face.variant}
              </small>
            )}
            {state && <small class="qqx-lure">{skillNames(face)}</small>}
          </button>
        );
      })}
    </div>
  );
}

interface BookProps {
  content: Content;
  table?: Props;
  owns?: (rare: string) => boolean;
}

export function Book({ content, table, owns }: BookProps) {
  const [page, setPage] = useState<"cards" | "rares" | "combos">(owns ? "rares" : "cards");
  // The collection is a page of its own, and the book lies under a sheet's title.
  const Heading = owns ? "h2" : "h3";
  const shelves = (ids: string[]) =>
    content.packs.map((pack) => {
      const faces = sortedFaces(content, ids).filter(
        ({ base }) => content.cards[base]?.pack === pack.id,
      );
      const owned = faces.filter(({ id }) => owns?.(id)).length;
      return (
        <section key={pack.id}>
          <Heading class="qqx-heading">
            {named(pack)}
            {owns &&
              page === "rares" &&
              t([" · 已得 {owned} / {all}", " · {owned} of {all} owned"], {
                owned,
                all: faces.length,
              })}
          </Heading>
          <Shelf faces={faces} owns={owns} />
        </section>
      );
    });
  return (
    <div class="stack qqx-tabs">
      <Choice
        label={t(["图鉴", "Book"])}
        value={page}
        onChange={setPage}
        choices={[
          { value: "cards", name: t(["卡牌", "Cards"]) },
          { value: "rares", name: t(["珍稀牌", "Rares"]) },
          { value: "combos", name: t(["组合", "Combos"]) },
        ]}
      />
      <Later key={page}>
        {page === "combos" ? (
          <ul class="plain-list qqx-columns">
            {Object.entries(content.combos)
              .sort(([, a], [, b]) => b.points - a.points)
              .map(([id, { members }]) => (
                <ComboRow key={id} id={id} content={content} cards={members} table={table} />
              ))}
          </ul>
        ) : (
          <Inspect content={content}>{shelves(Object.keys(content[page]))}</Inspect>
        )}
      </Later>
    </div>
  );
}

function merged(contents: Content[]): Content {
  const all = (key: Exclude<keyof Content, "packs">) =>
    Object.assign({}, ...contents.map((content) => content[key]));
  const packs = new Map(contents.flatMap(({ packs }) => packs.map((pack) => [pack.id, pack])));
  return {
    packs: [...packs.values()],
    cards: all("cards"),
    rares: all("rares"),
    // With every pack at hand, no combo is outside.
    combos: { ...all("combos"), ...all("outside_combos") },
    outside_cards: all("outside_cards"),
    outside_combos: {},
  };
}

interface CollectionProps {
  saved: Record<string, unknown>;
  contentFor: (options: OptionValues) => Promise<unknown>;
}

export function Collection({ saved, contentFor }: CollectionProps) {
  const { value: content, refused } = useLoaded("all", async () =>
    merged((await Promise.all(["1+2", "2+3"].map((packs) => contentFor({ packs })))) as Content[]),
  );
  if (!content) {
    return (
      <p class="qqx-empty" role="status">
        {refused ? explain(refused) : t(["正在展开图鉴…", "Opening the book…"])}
      </p>
    );
  }
  return (
    <div class="stack">
      <p class="soft">
        {t([
          "用「暗选」挑战机器人：第一张直接送，之后每次高分获胜再得一张。点开任意一张，看看它的技能。",
          "Play a bot with secret picks: your first rare is a gift, and each high-scoring win earns another. Choose any card to see what it does.",
        ])}
      </p>
      <Book content={content} owns={(rare) => Boolean(saved[`rare:${rare}`])} />
    </div>
  );
}
