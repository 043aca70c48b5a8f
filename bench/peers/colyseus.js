// Colyseus with two kinds of room: "schema" syncs state, and "plain" only sends messages.

import { Room, Server } from "@colyseus/core";
import { ArraySchema, StateView, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { deal, holds, SEATS } from "./light.js";

const Seat = schema({ count: "uint8", hand: { array: "uint8", view: true } }, "Seat");
const State = schema({ turn: "uint8", last: "uint8", seats: [Seat] }, "State");

class Light extends Room {
  maxClients = SEATS;
  // Patches go out after each move. The default timer, and even `null`, cost CPU while idle.
  patchRate = 3600e3;
}

class SchemaRoom extends Light {
  onCreate() {
    const seats = deal().map((hand) => new Seat({ count: hand.length, hand }));
    this.state = new State({ turn: 0, last: 0, seats: new ArraySchema(...seats) });
    this.onMessage("play", (client, place) => this.play(client, place));
  }

  onJoin(client, { seat }) {
    client.userData = seat;
    client.view = new StateView();
    client.view.add(this.state.seats[seat]);
  }

  play(client, place) {
    const { state } = this;
    const seat = state.seats[state.turn];
    if (client.userData !== state.turn || !holds(seat.hand, place)) return client.leave();
    [state.last] = seat.hand.splice(place, 1);
    seat.count -= 1;
    state.turn = (state.turn + 1) % SEATS;
    if (state.seats[state.turn].count === 0) {
      deal().forEach((hand, index) => {
        state.seats[index].hand.push(...hand);
        state.seats[index].count = hand.length;
      });
    }
    this.broadcastPatch();
  }
}

class PlainRoom extends Light {
  hands = deal();
  turn = 0;

  onCreate() {
    this.onMessage("play", (client, place) => this.play(client, place));
  }

  onJoin(client, { seat }) {
    client.userData = seat;
  }

  play(client, place) {
    if (client.userData !== this.turn || !holds(this.hands[this.turn], place)) {
      return client.leave();
    }
    const [last] = this.hands[this.turn].splice(place, 1);
    this.turn = (this.turn + 1) % SEATS;
    if (this.hands[this.turn].length === 0) this.hands = deal();
    const counts = this.hands.map((hand) => hand.length);
    for (const each of this.clients) {
      each.send("view", { turn: this.turn, last, counts, hand: this.hands[each.userData] });
    }
  }
}

const transport = new WebSocketTransport({ perMessageDeflate: false });
const server = new Server({ transport, greet: false });
server.define("schema", SchemaRoom);
server.define("plain", PlainRoom);
await server.listen(0, "127.0.0.1");
console.log(transport.server.address().port);
