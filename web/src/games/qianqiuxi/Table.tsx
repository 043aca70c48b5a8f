import { useEffect, useMemo, useState } from "preact/hooks";
import { language, list, t } from "../../i18n";
import { announce, sound, speak } from "../../ui";
import { Draft } from "./Draft";
import { comboName } from "./faces";
import { useSize } from "./layout";
import { Picker } from "./Picker";
import { Play } from "./Play";
import type { Props } from "./position";
import { freshLines, type Line, story } from "./story";

/** Tells each move to the ear and to screen readers. */
function useNarration(table: Props, lines: Line[]): void {
  useEffect(() => {
    const news = freshLines(table, lines);
    if (!news.length) return;
    for (const cue of new Set(news.map((line) => line.cue))) if (cue) sound(cue);
    announce(news.map(({ text }) => text).join(t(["。", ". "])));
    const spoken = news.flatMap(({ event, title }) =>
      event.t === "combo_won" ? [comboName(table.content, event.combo)] : (title ?? []),
    );
    if (spoken.length) speak(list(spoken));
  }, [table.events.length]);
}

/** Fetches the brush for combos' names once the game is under way, ahead of their banners. */
function useComboBrush({ view, content }: Props): void {
  const wanted = view.turn > 1 && language.value === "zh";
  useEffect(() => {
    const names = Object.values(content.combos).map(({ name }) => name);
    if (wanted) document.fonts.load("1em Brush", names.join("")).catch(() => {});
  }, [wanted]);
}

export function Table(props: Props) {
  const { view, events, names } = props;
  const [root, size] = useSize();
  const [sent, setSent] = useState<string | null>(null);
  const lines = useMemo(() => story(props), [events, names.join(), props.seat, language.value]);
  useNarration(props, lines);
  useComboBrush(props);

  const act = async (action: string) => {
    setSent(action);
    const accepted = await props.act(action);
    setSent((now) => (now === action ? null : now));
    return accepted;
  };
  const table = { ...props, act };

  return (
    <div ref={root} class="qqx" data-phase={view.phase} data-sent={sent ?? undefined}>
      {view.phase === "pick" ? (
        <Picker table={table} />
      ) : view.phase === "draft" && view.draft ? (
        <Draft table={table} draft={view.draft} />
      ) : (
        size && <Play table={table} lines={lines} size={size} sent={sent?.split(" ") ?? []} />
      )}
    </div>
  );
}
