// Each stands on its place.

import { c, deep, wash } from "./colours";
import { type Art, at, fill, hatch, line, type Place, shape } from "./marks";
import { box, leaf, oval, repeat } from "./paths";

export const hall = (place: Place, tiles = c.indigo, posts = c.red) =>
  at(
    place,
    shape(box(-14, -13, 28, 13), c.cream),
    line("M-14 0v-12M-5 0v-12M5 0v-12M14 0v-12M-16-3H16M-14-11H14", posts, 1.6),
    shape(
      "M-24-17Q-14-16-11-24l-1-3 4 2H8l4-2-1 3Q14-16 24-17Q21-12 16-12H-16Q-21-12-24-17z",
      tiles,
    ),
    hatch(
      repeat(7, (i) => `M${i * 2.8 - 8.4}-23L${i * 4.6 - 13.8}-13`),
      c.white,
    ),
  );

export const tower = (place: Place, storeys: number, tiles = c.indigo, posts = c.red) =>
  at(
    place,
    Array.from({ length: storeys }, (_, i) =>
      hall([0, -(1 - 0.85 ** i) * 135, 0.85 ** i], tiles, posts),
    ),
  );

/** Whitewashed, with a stepped gable (马头墙). */
export const house = (place: Place) =>
  at(
    place,
    shape("M-13 0v-22h6v-7H7v7h6V0z", c.white),
    fill("M-16-25q4 2 9 1v3h-7zM16-25q-4 2-9 1v3h7zM-11-33q11 3 22 0l-2 5H-9z", c.black),
    fill(box(-3, -10, 6, 10) + box(-2, -22, 4, 4), c.slate),
  );

export const hut = (place: Place) =>
  at(
    place,
    shape(box(-11, -10, 22, 10), c.cream),
    fill(box(-3, -8, 6, 8), c.brown),
    shape("M-17-8Q-6-16 0-26Q6-16 17-8Q0-5-17-8z", wash(c.ochre)),
    hatch("M0-24-9-8M0-24-3-7M0-24 3-7M0-24 9-8"),
  );

/** A battlemented wall with a gate, wider than the sheet. */
export const wall = (place: Place, colour: string, gate = c.wine) =>
  at(
    place,
    shape(`M-84 0v-26${"h5v-3h7v3".repeat(14)}V0z`, wash(colour)),
    hatch("M-84-19H84M-84-12H84M-84-6H84"),
    shape("M-8 0v-11a8 8 0 0 1 16 0V0zM0 0v-19", gate),
  );

export const bridge = (place: Place, colour = c.white) =>
  at(
    place,
    shape("M-48 0Q-24-8-16-20Q0-29 16-20Q24-8 48 0H15A15 16 0 0 0-15 0z", colour),
    line(
      "M-46-5Q-25-13-18-25Q0-34 18-25Q25-13 46-5M-34-5v-6M-23-13v-7M-9-23v-7M9-23v-7M23-13v-7M34-5v-6",
    ),
    fill("M-48 1Q-24 7-16 17Q0 25 16 17Q24 7 48 1H15A15 13 0 0 1-15 1z", colour, 0.35),
    hatch("M-15-6l-6-2M-11-12l-4-5M-4-16l-2-6M4-16l2-6M11-12l4-5M15-6l6-2"),
  );

export const boat = (place: Place) =>
  at(
    place,
    shape("M-8-2q0-8 6-8h6q5 1 5 8z", c.sand),
    shape("M-20-5Q0 1 21-6Q14 3 0 3T-20-5z", c.brown),
    line("M14-4v-6", c.red, 2.2),
    line("M11-11h6l-3-2zM11-14 22 6", c.ink, 0.8),
  );

/** A flight of steps that narrows as it climbs. */
export const stairs = (place: Place, height: number, colour = c.white) =>
  at(
    place,
    shape(`M-13 0-5 ${-height}H5L13 0z`, colour),
    hatch(
      repeat(9, (i) => `M${i * 0.8 - 12.2} ${(-height * (i + 1)) / 10}H${12.2 - i * 0.8}`),
      c.ink,
    ),
  );

export const terrace = (place: Place, colour: string): Art =>
  at(
    place,
    [0, 1, 2].map((i) => shape(box(i * 11 - 46, -11 - i * 11, 92 - i * 22, 11), wash(colour))),
    line("M-46-9H46M-35-20H35M-24-31H24", deep(colour), 1.4),
    stairs([0, 0], 33),
  );

/** A war flag with a flame-cut edge and a streamer. */
export const banner = (place: Place, colour: string) =>
  at(
    place,
    line("M0 0v-56M0-53q10-7 18-3t14-2", c.brown, 1),
    fill(
      repeat(7, (i) => leaf(2 + i * 4.4, -29 - i * 2.3, 7, 125, 2.4)),
      c.gold,
    ),
    shape("M0-52Q12-52 19-47T35-44Q26-38 17-35T0-27z", wash(colour)),
    line(oval(9, -41, 4), c.cream, 0.9),
  );
