// Stands in for Python in unit tests. A request waits until the test answers it, so a test can put
// responses in any order, lose them, or let them time out.

import { ApiError, type ErrorKind } from "../api/errors";
import type { Frame } from "../api/messages.gen";
import { abandonRequests } from "../api/requests";
import { setTransport, type Transport } from "../api/transport";

export interface FakeRequest {
  name: string;
  body: object;
  /** Both resolve once the code that waited for the request has run. */
  answer(response: unknown): Promise<void>;
  fail(kind: ErrorKind, message?: string): Promise<void>;
}

/** Taken before a test can replace the timers. */
const realTimeout = setTimeout;

/** Resolves after every promise callback that is already due. */
export const flush = () => new Promise<void>((resolve) => realTimeout(resolve));

export class FakeTransport {
  /** Every request so far, in order. */
  readonly sent: FakeRequest[] = [];
  private readonly unanswered = new Set<FakeRequest>();

  /** Installs itself as the API's transport, and abandons the requests of any earlier test. */
  constructor() {
    abandonRequests();
    setTransport(this.send);
  }

  /** It can also replace other functions that send a named request, such as the lobby's. */
  readonly send: Transport = (name, body, timeout) =>
    new Promise((resolve, reject) => {
      const end = (settle: () => void) => {
        clearTimeout(timer);
        this.unanswered.delete(request);
        settle();
        return flush();
      };
      const request: FakeRequest = {
        name,
        body,
        answer: (response) => end(() => resolve(response)),
        fail: (kind, message = `The request was ${kind}.`) =>
          end(() => reject(new ApiError(message, kind))),
      };
      const timer = setTimeout(() => request.fail("unreachable", "No answer came."), timeout);
      this.sent.push(request);
      this.unanswered.add(request);
    });

  /** The names of the requests that have had no answer, oldest first. */
  get waiting(): string[] {
    return [...this.unanswered].map(({ name }) => name);
  }

  /** The oldest unanswered request of this name. */
  request(name: string): FakeRequest {
    const found = [...this.unanswered].find((each) => each.name === name);
    if (!found) throw new Error(`No "${name}" request is waiting, only [${this.waiting}].`);
    return found;
  }
}

/** A frame with no scene, in which Jade is the player and moves first. */
export function fakeFrame(ply: number, changes: Partial<Frame> = {}): Frame {
  const player = (name: string) => ({ name, score: 0, remark: "", computer: false });
  return {
    game: "coterie",
    variant: "classic",
    deal: 1,
    ply,
    phase: ply % 2 ? "theirs" : "yours",
    to_move: ply % 2 ? "garnet" : "jade",
    players: { jade: player("You"), garnet: player("Rival") },
    told: "",
    caption: "",
    log: [],
    prompt: "",
    ending: null,
    scene: {},
    ...changes,
  };
}
