// boardgame.io, with its default in-memory storage.

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server, SocketIO } from "boardgame.io/dist/cjs/server.js";
import { deal, holds, SEATS } from "./light.js";

const light = {
  name: "light",
  disableUndo: true,
  setup: () => ({ hands: deal(), last: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play({ G, playerID }, place) {
      if (!holds(G.hands[playerID], place)) return INVALID_MOVE;
      [G.last] = G.hands[playerID].splice(place, 1);
      if (G.hands[SEATS - 1].length === 0) G.hands = deal();
    },
  },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID],
    counts: G.hands.map((hand) => hand.length),
    last: G.last,
  }),
};

const transport = new SocketIO({ socketOpts: { perMessageDeflate: false } });
const server = Server({ games: [light], origins: false, transport });
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
console.log(appServer.address().port);
