import { useEffect, useRef, useState } from "preact/hooks";
import { type Text, t } from "../i18n";
import { isBlocked, me } from "../net";
import type { TableState } from "../net/fold";
import { stored } from "../storage";
import { announce, sound } from "../ui";
import type { Line } from "../wire.generated";

const BUBBLE = 4500;

/** By the key that goes on the wire, so that each reader sees their own language. */
export const PHRASES = new Map<string, Text>([
  ["hello", ["大家好，请多指教", "Hello, and good luck"]],
  ["nice", ["好牌！", "Well played!"]],
  ["think", ["容我想想", "Let me think"]],
  ["hurry", ["茶都凉啦", "The tea is getting cold"]],
  ["oops", ["哎呀，失手了", "Oops"]],
  ["thanks", ["多谢", "Thank you"]],
  ["good_game", ["承让承让", "Good game"]],
  ["again", ["再来一局？", "One more?"]],
]);

export const EMOTES = new Map([
  ["emote.smile", "😄"],
  ["emote.praise", "👍"],
  ["emote.wonder", "🤔"],
  ["emote.shock", "😱"],
  ["emote.cry", "😭"],
  ["emote.tea", "🍵"],
]);

export const chatMuted = stored("chatMuted", false);
export const mutedPlayers = stored<string[]>("mutedPlayers", []);

export function words({ text, quick }: Line): string {
  if (!quick) return text;
  return EMOTES.get(text) ?? t(PHRASES.get(text) ?? [text, text]);
}

export type Chat = ReturnType<typeof useChat>;

/** The lines that the player wants to hear, and by speaker, those just said. */
export function useChat(state: TableState) {
  const lines = state.chat.filter(
    ({ player }) => !mutedPlayers.value.includes(player.id) && !isBlocked(player.id),
  );
  const [read, setRead] = useState(state.seq);
  const [recent, setRecent] = useState<Line[]>([]);
  const heard = useRef(state.seq);
  const theirs = (line: Line) => line.player.id !== me.value?.id;

  useEffect(() => {
    const news = lines.filter(
      (line) => line.seq > heard.current && !(chatMuted.peek() && theirs(line)),
    );
    heard.current = state.seq;
    if (!news.length) return;
    setRecent((old) => [...old, ...news]);
    for (const line of news.filter(theirs)) announce(`${line.player.name}: ${words(line)}`);
    if (news.some(theirs)) sound("chat");
  }, [state.chat]);

  const oldest = recent[0];
  const newest = recent[recent.length - 1];
  useEffect(() => {
    if (!newest) return;
    const timer = setTimeout(
      () => setRecent((old) => old.filter(({ seq }) => seq > newest.seq)),
      BUBBLE,
    );
    return () => clearTimeout(timer);
  }, [oldest]);

  return {
    lines,
    bubbles: Object.fromEntries(recent.map((line) => [line.player.id, words(line)])),
    unread: chatMuted.value ? 0 : lines.filter((line) => line.seq > read && theirs(line)).length,
    markRead: () => setRead(state.seq),
  };
}
