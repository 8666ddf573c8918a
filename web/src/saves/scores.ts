// A score to beat: a friend's name and result, which came at the end of a link to a deal or a daily.

import * as v from "valibot";
import { pathIn } from "../platform/router/routes";
import { declare } from "../platform/storage/documents";

/** Only the scores from this many of the latest links are kept. */
const MAX_SCORES = 50;
const MAX_CODE_LENGTH = 300;
const MAX_NAME_LENGTH = 24;

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(99_999));

/** What a link's last segment holds, as JSON in URL-safe base64. It is a stored format. */
const codeSchema = v.tuple([
  v.string(),
  v.picklist(["win", "draw", "loss"]),
  count,
  count,
  v.picklist([0, 1]),
  count,
]);

export interface Score {
  /** Empty if the sender gave none. */
  name: string;
  outcome: "win" | "draw" | "loss";
  /** The player's, and then the opponent's. */
  points: [number, number];
  helped: boolean;
  /** Which try at a daily it was. 1 for any other game. */
  attempt: number;
}

/** On one line, and with nothing that could turn the text around it. */
function cleanName(name: string): string {
  const printable = name.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "");
  return [...printable.trim()].slice(0, MAX_NAME_LENGTH).join("");
}

export function scoreCode({ name, outcome, points, helped, attempt }: Score): string {
  const json = JSON.stringify([cleanName(name), outcome, ...points, Number(helped), attempt]);
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(json)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Undefined if the code is damaged. */
export function parseScore(code: string): Score | undefined {
  try {
    const bytes = atob(code.slice(0, MAX_CODE_LENGTH).replaceAll("-", "+").replaceAll("_", "/"));
    const json = new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
    const [name, outcome, own, other, helped, attempt] = v.parse(codeSchema, JSON.parse(json));
    return { name: cleanName(name), outcome, points: [own, other], helped: !!helped, attempt };
  } catch {
    return undefined;
  }
}

/** What a score was made on: a daily, or the `deal` of a frame, which a restart does not change. */
export type Contest = { game: string; day: number } | { game: string; deal: number };

const nameOf = (contest: Contest) =>
  `${contest.game}.${"day" in contest ? `day-${contest.day}` : `deal-${contest.deal}`}`;

/** The code of each contest's score, oldest first. */
const scores = declare({
  key: "cache.scores",
  schema: v.record(v.string(), v.string()),
  backup: false,
}).at();

export const scoreToBeat = (contest: Contest) => parseScore(scores.read()?.[nameOf(contest)] ?? "");

/** It takes the place of any earlier score for the same contest. */
export function setScoreToBeat(contest: Contest, score: Score): void {
  const others = Object.entries(scores.read() ?? {}).filter(([name]) => name !== nameOf(contest));
  const latest = [...others, [nameOf(contest), scoreCode(score)]].slice(-MAX_SCORES);
  scores.write(Object.fromEntries(latest));
}

/** The paths of the latest links that this player has sent with a score. */
const sentLinks = declare({
  key: "cache.sent-scores",
  schema: v.array(v.string()),
  backup: false,
}).at();

const pathOf = (link: string) => pathIn(link.slice(link.indexOf("#") + 1));

export function markLinkSent(link: string): void {
  const others = (sentLinks.read() ?? []).filter((path) => path !== pathOf(link));
  sentLinks.write([...others, pathOf(link)].slice(-MAX_SCORES));
}

export const isOwnLink = (link: string) => !!sentLinks.read()?.includes(pathOf(link));
