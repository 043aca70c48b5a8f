// Looking things up in a match's content, in the player's language.

import { language, type Text, t } from "../../i18n";
import type { Card, Content, Rare } from "./wire.generated";

export type Season = Card["season"];

export const SEASONS: Record<Season, Text> = {
  spring: ["春", "Spring"],
  summer: ["夏", "Summer"],
  autumn: ["秋", "Autumn"],
  winter: ["冬", "Winter"],
};

/** What a card shows: its common face, or one of its rares. */
export interface Face {
  id: string;
  base: string;
  season: Season;
  points: number;
  rare: Rare | undefined;
  name: string;
  /** Empty for a common card. */
  variant: string;
  /** The name with the variant. */
  title: string;
}

export const named = (thing: { name: string; english: string }) => t([thing.name, thing.english]);

export const baseOf = (content: Content, id: string) => content.rares[id]?.base ?? id;

function readFace(content: Content, id: string): Face {
  const rare = content.rares[id];
  const base = baseOf(content, id);
  const card = content.cards[base] ?? content.outside_cards[base];
  if (!card) throw new Error(`The content has no card ${id}.`);
  const name = named(card);
  const variant = rare ? t([rare.variant, rare.english]) : "";
  const title = rare ? t(["{name}·{variant}", "{name} ({variant})"], { name, variant }) : name;
  const { points } = rare ?? card;
  return { id, base, season: card.season, points, rare, name, variant, title };
}

const faces = new WeakMap<Content, Record<string, Face>>();

/** The same object each time, so that a card that has not changed is not drawn again. */
export function faceOf(content: Content, id: string): Face {
  const known = faces.get(content) ?? {};
  faces.set(content, known);
  const key = `${language.value} ${id}`;
  known[key] ??= readFace(content, id);
  return known[key];
}

/** By season. A card keeps its place when it turns rare. */
export function sortedFaces(content: Content, ids: string[]): Face[] {
  const order = Object.keys(SEASONS);
  const key = (face: Face) => `${order.indexOf(face.season)} ${face.base} ${face.id}`;
  return ids.map((id) => faceOf(content, id)).sort((a, b) => (key(a) < key(b) ? -1 : 1));
}

export function comboName(content: Content, id: string): string {
  const combo = content.combos[id] ?? content.outside_combos[id];
  return combo ? named(combo) : id;
}

/** Names in a sentence. Chinese sets bracketed names side by side, with no comma. */
export const quoted = (names: string[]) =>
  names.map((name) => t(["「{name}」", "“{name}”"], { name })).join(t(["", ", "]));

export const pointsText = (n: number) => t(["{n} 分", "{n} points"], { n });

/** For a screen reader. */
export const describe = (face: Face) =>
  [face.title, t(SEASONS[face.season]), pointsText(face.points)].join(t(["，", ", "]));
