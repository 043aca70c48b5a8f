import type { Text } from "../../contract";
import { verses as pack1 } from "./pack1/verses";
import { verses as pack2 } from "./pack2/verses";
import { verses as pack3 } from "./pack3/verses";

/** A couplet for each face, by id. A line break divides its two lines. */
export const verses: Record<string, Text> = { ...pack1, ...pack2, ...pack3 };
