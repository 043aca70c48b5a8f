/** The pigments. They do not follow the page's theme. */
export const c = {
  ink: "#33282a",
  black: "#211e27",
  slate: "#56657a",
  grey: "#a9b2b8",
  white: "#fffaee",
  skin: "#fce7d0",
  indigo: "#263a6b",
  azure: "#276ca3",
  sky: "#86bcd6",
  pine: "#1d5a4c",
  jade: "#379679",
  celadon: "#abd8bf",
  leaf: "#8db85f",
  yellow: "#f4c53f",
  gold: "#e0b254",
  cream: "#fae6ae",
  sand: "#e3c48b",
  ochre: "#bd8544",
  brown: "#68402d",
  orange: "#e87f2b",
  red: "#c93824",
  wine: "#801d2b",
  rose: "#db577b",
  pink: "#f5abb4",
  lilac: "#bda6d8",
  violet: "#684697",
};

export function mix(from: string, to: string, part: number): string {
  const channel = (colour: string, i: number) => Number.parseInt(colour.slice(i, i + 2), 16);
  const blend = (i: number) => Math.round(channel(from, i) * (1 - part) + channel(to, i) * part);
  return `#${[1, 3, 5].map((i) => blend(i).toString(16).padStart(2, "0")).join("")}`;
}

export const pale = (colour: string, part = 0.45) => mix(colour, c.white, part);
export const deep = (colour: string, part = 0.35) => mix(colour, c.black, part);
export const clear = (colour: string) => `${colour}00`;

/** Pigment thinning downward. */
export const wash = (colour: string) => [colour, pale(colour, 0.35)];
/** Pigment thinning to nothing. */
export const fade = (colour: string) => [colour, clear(colour)];
