import { type Art, OUTLINE, type Paint } from "./kit/marks";

function tag(name: string, attributes: Record<string, unknown>, inside = ""): string {
  const set = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return `<${name}${set.map(([key, value]) => ` ${key}="${value}"`).join("")}>${inside}</${name}>`;
}

/** In pixels: enough for the largest card on a dense screen. */
export const SIZE = { width: 300, height: 400 };

const SHEET = {
  ...SIZE,
  xmlns: "http://www.w3.org/2000/svg",
  viewBox: "0 0 120 160",
  fill: "none",
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
};

/** A picture as an SVG file. */
export function svg(picture: Art, outline: string): string {
  const washes = new Map<string, string>();

  function paint(colours: Paint | undefined) {
    if (typeof colours !== "object") return colours;
    const id = `wash${colours.join("").replaceAll("#", "-")}`;
    const stops = colours.map((colour, i) =>
      tag("stop", { offset: i / (colours.length - 1), "stop-color": colour }),
    );
    washes.set(id, tag("linearGradient", { id, x2: 0, y2: 1 }, stops.join("")));
    return `url(#${id})`;
  }

  function draw(art: Art, zoom: number): string {
    if (!art) return "";
    if (Array.isArray(art)) return art.map((part) => draw(part, zoom)).join("");
    if ("place" in art) {
      const [x, y, scale = 1, turn = 0] = art.place;
      const size = Math.abs(scale);
      const parts = draw(art.parts, zoom * size);
      if (!parts || (!x && !y && scale === 1 && !turn)) return parts;
      const transform = `translate(${x} ${y})rotate(${turn})scale(${scale} ${size})`;
      return tag("g", { transform }, parts);
    }
    return tag("path", {
      d: art.d,
      fill: paint(art.fill),
      stroke: art.stroke === OUTLINE ? outline : art.stroke,
      "stroke-width": art.stroke && (art.width ?? 0.55 / zoom ** 0.75),
      opacity: art.opacity,
    });
  }

  const marks = draw(picture, 1);
  return tag("svg", SHEET, [...washes.values(), marks].join(""));
}
