// The peers' workload: three hidden hands, and the seat to move plays any one card.

export const SEATS = 3;
export const HAND = 17;

export function deal() {
  const deck = Array.from({ length: 54 }, (_, card) => card);
  const draw = () => deck.splice(Math.floor(Math.random() * deck.length), 1)[0];
  return Array.from({ length: SEATS }, () => Array.from({ length: HAND }, draw));
}

// A move names its card by its place in the hand, so the load generator need decode no state.
export function holds(hand, place) {
  return Number.isInteger(place) && place >= 0 && place < hand.length;
}
