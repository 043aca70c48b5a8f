import { Component, type ComponentChildren, createRef } from "preact";

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

interface Props {
  /** Cards travel when this changes, and not on other renders. Usually the view. */
  when: unknown;
  /** False draws the change at once, as after a reload or a jump. */
  animate: boolean;
  class?: string;
  children: ComponentChildren;
}

const DURATION = 340;
const LONGEST_DELAY = 400;

/**
 * A <div> in which cards travel from where they were to where they are (FLIP).
 *
 * - `data-card="KEY"` marks a card. It may be a different element each time.
 * - `data-from="NAME"` on a card that was not there before starts it at `data-place="NAME"`.
 * - `data-delay="MS"` holds a card back, to deal one by one.
 *
 * Cards can be tapped in flight, and any tap lands them all.
 */
export class Travel extends Component<Props> {
  private root = createRef<HTMLDivElement>();
  private flights: Animation[] = [];
  private before: Map<string, DOMRect> | null = null;

  private all(selector: string): HTMLElement[] {
    return [...(this.root.current?.querySelectorAll<HTMLElement>(selector) ?? [])];
  }

  private land = () => {
    for (const flight of this.flights.splice(0)) flight.cancel();
  };

  private fly(before: Map<string, DOMRect>) {
    this.land();
    if (!this.props.animate || reducedMotion() || document.hidden) return;
    const places = measure(this.all("[data-place]"), "place");
    // Measure everything before moving anything, so that the page is laid out once.
    const trips = this.all("[data-card]").map((card) => ({
      card,
      from: before.get(card.dataset.card ?? "") ?? places.get(card.dataset.from ?? ""),
      to: card.getBoundingClientRect(),
      resting: getComputedStyle(card).transform.replace("none", ""),
    }));
    for (const { card, from, to, resting } of trips) {
      if (!from?.width || !to.width) continue;
      const x = from.x + from.width / 2 - to.x - to.width / 2;
      const y = from.y + from.height / 2 - to.y - to.height / 2;
      if (Math.hypot(x, y) < 2) continue;
      const known = before.has(card.dataset.card ?? "");
      const scale = Math.min(from.width / to.width, from.height / to.height, known ? 4 : 1);
      const start = `translate(${x}px, ${y}px) scale(${scale}) ${resting}`;
      const flight = card.animate(
        [{ offset: 0, transform: start, ...(!known && { opacity: 0 }) }],
        {
          duration: DURATION,
          delay: Math.min(Number(card.dataset.delay ?? 0), LONGEST_DELAY),
          easing: "cubic-bezier(0.2, 0.8, 0.2, 1)",
          fill: "backwards",
        },
      );
      this.flights.push(flight);
    }
  }

  componentDidMount() {
    this.fly(new Map());
  }

  componentWillUpdate(next: Props) {
    if (next.when !== this.props.when) this.before = measure(this.all("[data-card]"), "card");
  }

  componentDidUpdate() {
    if (this.before) this.fly(this.before);
    this.before = null;
  }

  render() {
    return (
      <div ref={this.root} class={this.props.class} onClickCapture={this.land}>
        {this.props.children}
      </div>
    );
  }
}

function measure(elements: HTMLElement[], key: string): Map<string, DOMRect> {
  return new Map(elements.map((each) => [each.dataset[key] ?? "", each.getBoundingClientRect()]));
}
