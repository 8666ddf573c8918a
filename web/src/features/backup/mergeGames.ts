// Merges a backup's games into the history. Two different games are always both kept.

import { callApi } from "../../platform/api/transport";
import { parseStored } from "../../platform/storage/storage";
import { SUMMARIES_A_REQUEST } from "../history/rows";
import {
  asSession,
  dropOldest,
  gameText,
  HISTORY,
  idOfDeal,
  isOver,
  KEPT,
  type KeptGame,
  listGames,
  parseGame,
  place,
  savedText,
  slotOf,
} from "../history/store/games";
import { ID_PATTERN } from "../history/store/ids";
import { isCopied } from "../history/store/migration";
import { inBatches, type Merge } from "./merging";
import { DAMAGED, type Noun } from "./report";

const GAME: Noun = ["game", "games"];
const TOO_OLD = `only the last ${KEPT} finished games are kept`;

/** Reads a game of the history, or one from a slot of the first release. */
function read(key: string, text: string): KeptGame | undefined {
  const id = key.slice(HISTORY.length);
  if (key.startsWith(HISTORY)) return ID_PATTERN.test(id) ? parseGame(id, text) : undefined;
  const session = asSession(parseStored(text));
  return session && { id: idOfDeal(session), at: Date.now(), session };
}

export const mergeGames: Merge = async (saves, report, backup) => {
  const incoming: KeptGame[] = [];
  for (const [key, text] of Object.entries(saves)) {
    if (isCopied(key, text, (name) => backup[name])) continue;
    const game = read(key, text);
    if (!game) report.note("left out", GAME, { why: DAMAGED });
    else if (place(game.id, game.session).relation !== "known") incoming.push(game);
  }

  const finished = [...listGames(), ...incoming].filter(isOver);
  const tooOld = new Set(finished.sort((one, other) => other.at - one.at).slice(KEPT));
  const wanted = incoming.filter((game) => !tooOld.has(game));
  report.note("left out", GAME, { why: TOO_OLD, count: incoming.length - wanted.length });

  for (const batch of inBatches(wanted, SUMMARIES_A_REQUEST)) {
    // Python summarises only a game that it can replay, so this checks them too.
    const texts = Object.fromEntries(batch.map(savedText).entries());
    const { summaries } = await callApi("summaries", { saves: texts });
    for (const [index, game] of batch.entries()) {
      const summary = summaries[index];
      const { id, relation } = place(game.id, game.session);
      if (!summary) report.note("left out", GAME, { why: DAMAGED });
      if (!summary || relation === "known") continue;
      const stored = slotOf(id).store(gameText({ ...game, summary }));
      if (relation === "new") report.noteWrite(stored, "added", GAME);
      else report.noteWrite(stored, "replaced", GAME, { why: "the backup's had more moves" });
    }
  }
  report.note("removed", GAME, { why: TOO_OLD, count: dropOldest().length });
};
