import type { Text } from "./games/contract";
import { stored } from "./storage";

export type { Text };
export type Language = "zh" | "en";

export const language = stored<Language>(
  "language",
  navigator.language.startsWith("zh") ? "zh" : "en",
);

/** The text in the current language, with each `{name}` filled in. Components follow a change. */
export function t(text: Text, params: Record<string, string | number> = {}): string {
  const chosen = text[language.value === "zh" ? 0 : 1];
  return chosen.replace(/\{(\w+)\}/g, (mark, name) => String(params[name] ?? mark));
}

export function list(items: string[]): string {
  return items.join(t(["、", ", "]));
}

/** A number with a true minus sign. */
export const plain = (number: number) => String(number).replace("-", "−");

export const signed = (change: number) => (change < 0 ? plain(change) : `+${change}`);
