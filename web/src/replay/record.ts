// Opening a record from a file. Whatever goes wrong, the player is told what it was.

import type { Text } from "../i18n";
import { request } from "../net/http";
import { codeOf, Refusal } from "../net/refusal";
import { explain } from "../shell/refusals";
import type { Replay } from "../wire.generated";

const LARGEST = 1024 * 1024;

const FAULTS: Record<string, Text> = {
  unreadable: ["读不了这个文件。", "The file could not be read."],
  empty: ["这个文件是空的。", "The file is empty."],
  too_large: ["这个文件超过 1 MB，不会是牌谱。", "The file is over 1 MB, too big to be a record."],
  not_json: [
    "这个文件不是 JSON，或者没有下载完整。",
    "The file is not JSON, or was not downloaded whole.",
  ],
  not_record: [
    "这是 JSON 文件，但不是牌谱。牌谱可以在回放的菜单里下载。",
    "The file is JSON, but not a record. Records are downloaded from a replay's menu.",
  ],
  unknown_game: ["这份牌谱的游戏没有装在这台服务器上。", "This server lacks the record's game."],
};

export const explainFault = (error: unknown) => explain(codeOf(error), FAULTS);

/** Unlike `file.text()`, this heeds the byte-order mark of UTF-16, which Windows tools write. */
function read(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Refusal("unreadable"));
    reader.readAsText(file);
  });
}

function parse(text: string): unknown {
  if (!text.trim()) throw new Refusal("empty");
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal("not_json");
  }
}

export async function openRecord(file: Blob): Promise<Replay> {
  if (file.size > LARGEST) throw new Refusal("too_large");
  const record = parse(await read(file));
  if (!["format", "actions"].some((key) => key in Object(record))) throw new Refusal("not_record");
  return request<Replay>("POST", "replay", record);
}
