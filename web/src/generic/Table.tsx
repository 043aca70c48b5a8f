import type { ComponentChildren } from "preact";
import type { TableProps } from "../games/contract";
import { Hand } from "./Hand";
import { Log } from "./Log";
import { type Field, layOut } from "./layout";
import { Backs, Fields, Value } from "./Value";
import type { Words } from "./words";

/** The seats in playing order, from the one at the bottom. */
export const seatsFrom = ({ seat, names }: TableProps) =>
  names.map((_, step) => ((seat ?? 0) + step) % names.length);

export function Table(props: TableProps & { words: Words }) {
  const { view, names, Plate, openViews, words } = props;
  const { hand, bySeat, middle } = layOut(view, names.length);
  const [bottom = 0, ...others] = seatsFrom(props);
  const sizes = bySeat.find(
    ([key, values]) => key === "hand_sizes" && values.every(Number.isInteger),
  );

  function held(seat: number): ComponentChildren {
    if (seat === props.seat) return null;
    const open = openViews && layOut(openViews[seat], names.length).hand;
    if (open) return open.length > 0 && <Value value={open} words={words} />;
    return sizes && <Backs count={sizes[1][seat] as number} />;
  }
  const place = (seat: number) => (
    <div key={seat} class="any-seat" data-testid={`seat-${seat}`}>
      <Plate seat={seat} />
      {held(seat)}
      <Fields
        fields={bySeat.filter((it) => it !== sizes).map(([key, all]): Field => [key, all[seat]])}
        words={words}
      />
    </div>
  );

  return (
    <div class="any-table" data-testid="generic">
      <div class="any-others">{others.map(place)}</div>
      <div class="any-middle lacquer" data-testid="middle">
        <Fields fields={middle} words={words} />
      </div>
      <Log {...props} />
      <div class="any-own">
        {props.seat !== null && <Hand {...props} hand={hand ?? []} />}
        {place(bottom)}
      </div>
    </div>
  );
}
