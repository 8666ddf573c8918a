// Stands in for the server in unit tests, behind `WebSocket` and `fetch`. It judges nothing: each
// test says what is answered, and when.

import type { Ack, RoomState, StateUpdate } from "./messages.gen";

export const SEAT = { room: "room", token: "token" };
export const DONE: Ack = { verdict: "done", why: "" };

export function roomState(changes: Partial<RoomState> = {}): RoomState {
  const place = { game: "coterie", variant: "classic", version: 2, round: 1, ply: 0 };
  return { ...place, status: "yours", rematch: "none", names: ["Ann", "Bo"], ...changes };
}

export class FakeSocket {
  static OPEN = 1;
  static all: FakeSocket[] = [];
  readyState = 0;
  sent: Record<string, unknown>[] = [];
  onopen: (() => void) | null = null;
  onclose: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;

  static get latest(): FakeSocket {
    return FakeSocket.all.at(-1) as FakeSocket;
  }

  constructor() {
    FakeSocket.all.push(this);
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {}

  /** Opens the socket, and sends the first update. */
  accept(update: Partial<StateUpdate> = {}): void {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
    this.update(update);
  }

  update(update: Partial<StateUpdate>): void {
    this.emit({ standing: roomState(), present: [true, true], ...update });
  }

  emit(message: object): void {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

/** A route's handler throws this to answer with an error. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message = "No.",
  ) {
    super(message);
  }
}

export class FakeHttp {
  /** By the last segment of the path. A handler that throws anything else loses its response. */
  // biome-ignore lint/suspicious/noExplicitAny: each route has a request of its own type.
  routes: Record<string, (request: any) => unknown> = {};
  /** "cut" fails every request. A status answers each with a proxy's error page. */
  outage: "cut" | number | undefined;
  private readonly log: [route: string, request: Record<string, unknown>][] = [];

  readonly fetch = async (path: string, { body }: { body: string }) => {
    const [route, request] = [path.replace(/.*\//, ""), JSON.parse(body)];
    if (this.outage === "cut") throw new TypeError("Failed to fetch");
    if (this.outage) return respond(this.outage, "<html>The origin is down.</html>");
    this.log.push([route, request]);
    const handler = this.routes[route];
    if (!handler) throw new TypeError(`The test has no route "${route}".`);
    try {
      return respond(200, JSON.stringify((await handler(request)) ?? null));
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      return respond(error.status, JSON.stringify({ error: error.message }));
    }
  };

  /** The requests that have reached a route. */
  received(route: string): Record<string, unknown>[] {
    return this.log.flatMap(([name, request]) => (name === route ? [request] : []));
  }

  /** Answers the requests that list these rooms, and those that fetch and save a finished game. */
  serveRooms(states: Record<string, RoomState>): void {
    Object.assign(this.routes, {
      versions: ({ rooms }: { rooms: string[] }) => rooms.map((id) => states[id]?.version ?? null),
      survey: ({ seats }: { seats: { room: string }[] }) => seats.map(({ room }) => states[room]),
      record: ({ room, round, token }: { room: string; round: number; token: string | null }) => {
        const state = states[room];
        if (state?.status === "called_off" && round === state.round) throw new HttpError(400);
        return { file: { text: `${room} ${round}` }, jade: token ? 1 : 0, seat: token ? 1 : null };
      },
      open: ({ base64, seat, online }: { base64: string; seat: number; online: string }) => {
        const record = { game: "coterie", deal: base64, moves: [], resigned: 0 };
        const kind = online === "played" ? "online" : "watched";
        const note = online === "played" ? "Played online" : "Watched online";
        const facts = { format: 1, record, opponent: null, seat, seed: 0, kind, over: true };
        return { saved: JSON.stringify({ ...facts, note, caption: "" }), frame: record };
      },
    });
  }
}

const respond = (status: number, text: string) => ({
  ok: status === 200,
  status,
  text: async () => text,
});
