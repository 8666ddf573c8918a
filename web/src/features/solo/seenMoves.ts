import type { SessionResponse } from "../../platform/api/messages.gen";
import { dayOf } from "../../saves/days";
import { listGames } from "../../saves/games";

interface GameRecord {
  deal: unknown;
  rules?: unknown;
  moves: string[];
}

const startOf = ({ deal, rules }: GameRecord) => JSON.stringify([deal, rules]);
const movesOf = ({ moves }: GameRecord) => moves.map((move) => `${move} `).join("");

/**
 * Knows which moves of one game the player has seen before: in another game on the same deal, in a
 * try at the same daily, or on this screen before an undo.
 */
export class SeenMoves {
  private games: string[] | undefined;

  /** Notes the position in `response`, and returns whether its moves had all been seen. */
  note({ saved, frame, day, line }: SessionResponse): boolean {
    const record: GameRecord = JSON.parse(saved).record;
    this.games ??= listGames()
      .map(({ session }) => session.record)
      .filter((each) => startOf(each) === startOf(record))
      .map(movesOf);
    const entry = day ? dayOf(frame.game, day).read() : undefined;
    const tries = entry ? [entry.line, ...(entry.tries ?? []).map(([, codes]) => codes)] : [];
    const moves = movesOf(record);
    const seen =
      this.games.some((each) => each.startsWith(moves)) ||
      (line !== "" && tries.some((each) => each.startsWith(line)));
    this.games.push(moves);
    return seen;
  }
}
