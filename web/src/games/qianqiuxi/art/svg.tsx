import type { JSX } from "preact";
import { type Art, OUTLINE, type Paint } from "./kit/marks";

// Ids belong to the whole document, and a card may be on screen twice.
let drawn = 0;

/** The SVG elements of a picture. */
export function svg(picture: Art, outline: string): JSX.Element[] {
  const prefix = `qqx-wash-${drawn++}`;
  const washes = new Map<string, JSX.Element>();

  function paint(colours: Paint | undefined) {
    if (typeof colours !== "object") return colours;
    const id = prefix + colours.join("").replaceAll("#", "-");
    const stops = colours.map((colour, i) => (
      <stop key={i} offset={i / (colours.length - 1)} stop-color={colour} />
    ));
    washes.set(
      id,
      <linearGradient id={id} x2="0" y2="1">
        {stops}
      </linearGradient>,
    );
    return `url(#${id})`;
  }

  function draw(art: Art, zoom: number): JSX.Element[] {
    if (!art) return [];
    if (Array.isArray(art)) return art.flatMap((part) => draw(part, zoom));
    if ("place" in art) {
      const [x, y, scale = 1, turn = 0] = art.place;
      const size = Math.abs(scale);
      const parts = draw(art.parts, zoom * size);
      if (!parts.length || (!x && !y && scale === 1 && !turn)) return parts;
      const transform = `translate(${x} ${y})rotate(${turn})scale(${scale} ${size})`;
      return [<g transform={transform}>{parts}</g>];
    }
    return [
      <path
        d={art.d}
        fill={paint(art.fill)}
        stroke={art.stroke === OUTLINE ? outline : art.stroke}
        stroke-width={art.stroke && (art.width ?? 0.55 / zoom ** 0.75)}
        opacity={art.opacity}
      />,
    ];
  }

  const marks = draw(picture, 1);
  return [...washes.values(), ...marks];
}
