// Shows a friend's score during a game, and compares the two at its end.

import type { Account, Frame } from "../../platform/api/messages.gen";
import { notify } from "../../platform/browser/notices";
import {
  type Contest,
  isOwnLink,
  parseScore,
  type Score,
  scoreToBeat,
  setScoreToBeat,
} from "../../saves/scores";
import { comparison, target } from "./scoreWords";
import "./score-to-beat.css";

/** Stores the score at the end of a link, if it has one. A damaged one does not stop the game. */
export function receiveScore(contest: Contest, code: string): void {
  // A player who taps their own link in a chat would have themselves to beat, in place of a friend.
  if (isOwnLink(location.hash)) return;
  const score = parseScore(code);
  if (score) setScoreToBeat(contest, score);
  else if (code) notify("The end of that link is damaged, so your friend's score is not shown.");
}

/** This player's result, if the game is over and was theirs. */
export function ownScore({ players }: Frame, account: Account): Omit<Score, "name"> | undefined {
  const { outcome, helped, try_number } = account;
  if (!outcome) return undefined;
  const points: Score["points"] = [players.jade.score, players.garnet.score];
  return { outcome, points, helped, attempt: try_number ?? 1 };
}

interface Props {
  frame: Frame;
  account: Account;
}

function friendsScore({ frame: { game, deal }, account: { day } }: Props): Score | undefined {
  return (day && scoreToBeat({ game, day })) || scoreToBeat({ game, deal });
}

/** For the badge. It is empty without a score, and once the game is over. */
export function ScoreToBeat({ frame, account }: Partial<Props>) {
  const score = frame && account && !frame.ending && friendsScore({ frame, account });
  return score ? <span data-to-beat>{target(score)}</span> : null;
}

/** For the ending. It is empty without a score. */
export function ScoreComparison(props: Props) {
  const [ours, theirs] = [ownScore(props.frame, props.account), friendsScore(props)];
  if (!ours || !theirs) return null;
  const { result, sentence } = comparison(ours, theirs);
  return <p data-comparison={result}>{sentence}</p>;
}
