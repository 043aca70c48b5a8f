import type { ComponentChildren } from "preact";
import { language } from "../../i18n";
import { Icon } from "../../ui";
import { Picture } from "./art/Picture";
import { Brushed, inBrush } from "./Brush";
import { type Face, SEASONS, type Season } from "./faces";

/** A blossom, a sun, a leaf and a snowflake, for those who do not read 春夏秋冬. */
const SIGNS: Record<Season, string> = {
  spring:
    "M6.3 5.6a2.3 2.3 0 1 1 3.4 0 2.3 2.3 0 1 1 1 3.3A2.3 2.3 0 1 1 8 10.9a2.3 2.3 0 1 1-2.7-2 2.3 2.3 0 1 1 1-3.3M8 8v.1",
  summer:
    "M8 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M8 1.5v1.5M8 13v1.5M1.5 8H3m10 0h1.5m-11-4.5 1 1m7 7 1 1m0-9-1 1m-7 7-1 1",
  autumn: "M4.5 11.5C2 6 7 2.5 13 3c.5 6-3 11-8.5 8.5M2.5 13.5l7-7",
  winter: "M8 1.5v13M2.4 4.7l11.2 6.6m0-6.6L2.4 11.3M6 2.8l2 1.7 2-1.7M6 13.2l2-1.7 2 1.7",
};

export function SeasonSign({ season }: { season: Season }) {
  return (
    <span class={`qqx-sign qqx-${season}`} aria-hidden="true">
      {language.value === "zh" ? (
        SEASONS[season][0]
      ) : (
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d={SIGNS[season]} />
        </svg>
      )}
    </span>
  );
}

/** More characters than this need a second line on the narrowest card. */
const ONE_LINE = 5;

interface Props {
  face: Face;
  /** `spine` has its name down the left edge, for overlapping; `bare` has no words at all. */
  cut?: "full" | "spine" | "bare";
  disabled?: boolean;
  children?: ComponentChildren;
}

/** A card's face, `--w` wide and `--h` high. Whatever holds it names it for screen readers. */
export function Card({ face, cut = "full", disabled, children }: Props) {
  const classes = [
    "qqx-card",
    `qqx-${face.season}`,
    cut,
    face.rare && "rare",
    disabled && "disabled",
    inBrush(face.name) && "in-brush",
    face.name.length > ONE_LINE && "long-name",
  ];
  return (
    <span class={classes.filter(Boolean).join(" ")} aria-hidden="true">
      <span class="qqx-picture">
        <Picture face={face} />
      </span>
      {cut !== "bare" && (
        <span class="qqx-name" style={{ "--letters": face.name.length }}>
          <Brushed text={face.name} />
        </span>
      )}
      {cut === "full" && (
        <>
          <SeasonSign season={face.season} />
          {face.rare && <span class="qqx-points">{face.points}</span>}
        </>
      )}
      {disabled && (
        <span class="qqx-barred">
          <Icon name="ban" />
        </span>
      )}
      {children}
    </span>
  );
}

export const Back = () => <span class="qqx-card back" aria-hidden="true" />;
