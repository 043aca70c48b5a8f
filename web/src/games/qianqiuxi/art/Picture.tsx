// Pictures are shown as bitmaps: styling and painting a table full of SVG makes every move late.

import { type Signal, signal } from "@preact/signals";
import { server } from "../../../shell/games";
import type { Face } from "../faces";
import { scene } from "./scenes";
import { SIZE, svg } from "./svg";

const load = (src: string) =>
  new Promise<HTMLImageElement>((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = src;
  });

async function rasterise({ id, base, season }: Face): Promise<HTMLImageElement> {
  const { art, outline } = scene(id, base, season);
  const vector = await load(`data:image/svg+xml,${encodeURIComponent(svg(art, outline))}`);
  const canvas = Object.assign(document.createElement("canvas"), SIZE);
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(vector, 0, 0);
  return load(canvas.toDataURL("image/jpeg", 0.92));
}

/** By face. Holding the loaded image lets a card that moves show it again without a blink. */
const images = new Map<string, Signal<HTMLImageElement | null>>();
let queue = Promise.resolve();

/** A face's illustration. They are drawn once, one after another, so that no tap waits for many. */
export function drawing(face: Face): Signal<HTMLImageElement | null> {
  const known = images.get(face.id);
  if (known) return known;
  const drawn = signal<HTMLImageElement | null>(null);
  images.set(face.id, drawn);
  queue = queue
    .then(async () => {
      drawn.value = await rasterise(face);
    })
    .catch(console.error);
  return drawn;
}

/** Fills its box. The host's own picture comes first. */
export function Picture({ face }: { face: Face }) {
  const own = [face.id, face.base].find((name) => server.value?.art.includes(name));
  const src = own ? `api/art/${encodeURIComponent(own)}` : drawing(face).value?.src;
  return src ? <img src={src} alt="" draggable={false} /> : null;
}
