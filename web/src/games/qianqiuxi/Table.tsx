import { useEffect, useMemo, useState } from "preact/hooks";
import { language, list, t } from "../../i18n";
import { announce, sound, speak, useSize } from "../../ui";
import { drawing } from "./art/Picture";
import { useComboBrush } from "./Brush";
import { Draft } from "./Draft";
import { comboName, faceOf } from "./faces";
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

/** Draws the deck's pictures while the player looks at the hand, and not as the cards travel. */
function usePictures({ content, view }: Props): void {
  const dealt = view.turn > 0;
  useEffect(() => {
    if (dealt) for (const id of Object.keys(content.cards)) drawing(faceOf(content, id));
  }, [dealt]);
}

export function Table(props: Props) {
  const { view, events, names } = props;
  const [root, size] = useSize();
  // A move counts as on its way until it is refused or the next view comes.
  const [last, setLast] = useState<{ action: string; view: unknown } | null>(null);
  const sent = last?.view === view ? last.action : null;
  const lines = useMemo(() => story(props), [events, names.join(), props.seat, language.value]);
  useNarration(props, lines);
  usePictures(props);
  const brush = useComboBrush(props);

  const act = async (action: string) => {
    setLast({ action, view });
    const accepted = await props.act(action);
    if (!accepted) setLast(null);
    return accepted;
  };
  const table = { ...props, act };

  return (
    <div
      ref={root}
      class={brush ? "qqx brushed" : "qqx"}
      data-phase={view.phase}
      data-sent={sent ?? undefined}
    >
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
