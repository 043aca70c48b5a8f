// A picture is plain data on a sheet of 120 by 160. Angles are degrees clockwise from straight up.

/** A colour, or a wash that runs through several from top to bottom. */
export type Paint = string | readonly string[];

/** Stands for the picture's own line colour: ink, or gold on a rare. */
export const OUTLINE = "outline";

export interface Mark {
  d: string;
  fill?: Paint;
  stroke?: string;
  /** Left out, the line stays fine however its group is scaled. */
  width?: number;
  opacity?: number;
}

/** A negative scale mirrors left and right. */
export type Place = [x: number, y: number, scale?: number, turn?: number];
export type Art = Mark | { place: Place; parts: Art[] } | Art[] | undefined;

/** How to draw each face, by id. */
export type Scenes = Record<string, () => Art>;

export const fill = (d: string, paint: Paint, opacity?: number): Art => ({
  d,
  fill: paint,
  opacity,
});

/** Filled and outlined. */
export const shape = (d: string, paint: Paint, stroke = OUTLINE): Art => ({
  d,
  fill: paint,
  stroke,
});

export const line = (d: string, stroke = OUTLINE, width?: number, opacity?: number): Art => ({
  d,
  stroke,
  width,
  opacity,
});

/** Faint inner lines: folds, veins, grain. */
export const hatch = (d: string, stroke = OUTLINE) => line(d, stroke, undefined, 0.5);

export const at = (place: Place, ...parts: Art[]): Art => ({ place, parts });

/** The parts, and their mirror image across the vertical through `x`. */
export const paired = (x: number, ...parts: Art[]): Art => [
  at([x, 0], parts),
  at([x, 0, -1], parts),
];
