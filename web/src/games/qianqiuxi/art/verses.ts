import type { Text } from "../../contract";

/** A couplet for each face, by id. A line break divides its two lines. */
export const verses: Record<string, Text> = {};
