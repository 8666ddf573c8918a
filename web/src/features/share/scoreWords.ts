import type { Score } from "../../saves/scores";

type Result = Omit<Score, "name">;

const RANKS = { loss: 0, draw: 1, win: 2 };
const VERBS = { loss: "lost", draw: "drew", win: "won" };

/** Such as "won 10 to 6 (try 2, with help)". */
function resultWords({ outcome, points: [own, other], helped, attempt }: Result): string {
  const onTieBreak = own === other && outcome !== "draw";
  const notes = [attempt > 1 && `try ${attempt}`, helped && "with help"].filter(Boolean).join(", ");
  const result = `${VERBS[outcome]} ${onTieBreak ? "on the tie-break" : `${own} to ${other}`}`;
  return notes ? `${result} (${notes})` : result;
}

/** Isolated, so that a name in a right-to-left script does not reorder the numbers beside it. */
const nameOr = (name: string, unnamed: string) => (name ? `\u2068${name}\u2069` : unnamed);

export const target = (score: Score) =>
  `To beat: ${nameOr(score.name, "your friend")} ${resultWords(score)}`;

/** The better outcome is ahead, and of equal outcomes the better margin. */
export function comparison(ours: Result, theirs: Score) {
  const margin = ({ points: [own, other] }: Result) => own - other;
  const lead = RANKS[ours.outcome] - RANKS[theirs.outcome] || margin(ours) - margin(theirs);
  const [friend, words] = [nameOr(theirs.name, "your friend"), resultWords(theirs)];
  if (lead > 0)
    return { result: "ahead", sentence: `You did better than ${friend}, who ${words}.` };
  if (lead < 0) return { result: "behind", sentence: `You fell short of ${friend}, who ${words}.` };
  return { result: "level", sentence: `You are level with ${friend}, who ${words}.` };
}
