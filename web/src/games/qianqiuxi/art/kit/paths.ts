// Path data. Paths join with `+`, so that a hundred petals cost the browser one node.

export const numbers = (text: string) => (text.match(/-?[\d.]+/g) ?? []).map(Number);

export const xy = (x: number, y: number) => `${+x.toFixed(1)} ${+y.toFixed(1)} `;

export function polar(x: number, y: number, reach: number, angle: number): [number, number] {
  const radians = (angle * Math.PI) / 180;
  return [x + reach * Math.sin(radians), y - reach * Math.cos(radians)];
}

export const repeat = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");

/** A fixed value in [0, 1) for each seed, so that a picture is the same for everyone. */
export const chance = (seed: number) => Math.abs(Math.sin(seed * 12.9898) * 43758.5) % 1;

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${xy(x - rx, y)}a${xy(rx, ry)}0 1 1 ${xy(2 * rx, 0)}a${xy(rx, ry)}0 1 1 ${xy(-2 * rx, 0)}z`;

export const box = (x: number, y: number, width: number, height: number) =>
  `M${xy(x, y)}h${width}v${height}h${-width}z`;

type Stamp = (x: number, y: number, luck: number) => string;

/** A stamp at each of the points "x y, x y, …". */
export const each = (points: string, stamp: Stamp) =>
  points
    .split(",")
    .map(numbers)
    .map(([x = 0, y = 0]) => stamp(x, y, chance(x + 3 * y)))
    .join("");

export const dots = (points: string, r: number, ry = r) =>
  each(points, (x, y) => oval(x, y, r, ry));

/** Stamps spread evenly but loosely over an ellipse. */
export const scatter = (count: number, [x, y, rx, ry]: Area, stamp: Stamp) =>
  repeat(count, (i) => {
    const [u, v] = polar(0, 0, Math.sqrt((i + 0.5) / count), i * 137.5 + chance(i + x) * 40);
    return stamp(x + u * rx, y + v * ry, chance(i + y));
  });
export type Area = [x: number, y: number, rx: number, ry: number];

/** A pointed leaf or petal that grows from (x, y). */
export function leaf(x: number, y: number, length: number, angle: number, width = length / 3) {
  const middle = polar(x, y, length * 0.55, angle);
  const side = (turn: number) => xy(...polar(...middle, width, angle + turn));
  return `M${xy(x, y)}Q${side(-90)}${xy(...polar(x, y, length, angle))}Q${side(90)}${xy(x, y)}z`;
}

/** Leaves from one point, all the way round or fanned upward over `spread` degrees. */
export const fan = (x: number, y: number, count: number, length: number, width = 3, spread = 360) =>
  repeat(count, (i) => leaf(x, y, length, ((i + 0.5) / count - 0.5) * spread, width));

export const around = (x: number, y: number, count: number, reach: number, stamp: Stamp) =>
  repeat(count, (i) => stamp(...polar(x, y, reach, (i * 360) / count), i / count));

export const rays = (x: number, y: number, count: number, from: number, to: number) =>
  around(x, y, count, from, (u, v, part) => `M${xy(u, v)}L${xy(...polar(x, y, to, part * 360))}`);

export const blossom = (x: number, y: number, r: number) =>
  around(x, y, 5, r * 0.6, (u, v) => oval(u, v, r * 0.45));

export const star = (x: number, y: number, r: number) =>
  `M${xy(x, y - r)}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`;

type Step = (x: number, y: number, heading: number, width: number) => string;

/** Walks a Catmull-Rom spline through "x y width, x y width, …", in `steps` between knots. */
function walk(points: string, steps: number, step: Step): string[] {
  const knots = points.split(",").map(numbers);
  const last = knots.length - 1;
  const value = (t: number, axis: number) => {
    const whole = Math.floor(t);
    const f = t - whole;
    const knot = (by: number) => knots[Math.max(0, Math.min(last, whole + by))]?.[axis] ?? 0;
    const [a, b, c, d] = [knot(-1), knot(0), knot(1), knot(2)];
    return b + (f * (c - a + f * (2 * a - 5 * b + 4 * c - d + f * (3 * (b - c) + d - a)))) / 2;
  };
  return Array.from({ length: last * steps + 1 }, (_, i) => {
    const t = i / steps;
    const [x, y] = [value(t, 0), value(t, 1)];
    const heading = (Math.atan2(value(t + 0.01, 0) - x, y - value(t + 0.01, 1)) * 180) / Math.PI;
    return step(x, y, heading, Math.max(0, value(t, 2)));
  });
}

export const along = (points: string, steps: number, step: Step) =>
  walk(points, steps, step).join("");

/** One stroke of the brush, swelling and thinning through "x y width, x y width, …". */
export function stroke(points: string): string {
  const edge = (turn: number) =>
    walk(points, 8, (x, y, heading, width) => xy(...polar(x, y, width / 2, heading + turn)));
  return `M${[...edge(-90), ...edge(90).reverse()].join("")}z`;
}

export const strokes = (...all: string[]) => all.map(stroke).join("");
