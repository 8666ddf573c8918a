// The home screen's daily cards. Coming days are cached too, so they can show before Python starts.

import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type RetryableError, retryable } from "../../platform/api/errors";
import type { Card, DailyRecord, HomeView, PuzzleOffer } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { date, now } from "../../platform/browser/clock";
import { report } from "../../platform/browser/notices";
import { href } from "../../platform/router/routes";
import { cacheOfHome } from "../../saves/caches";
import { backedUp, days } from "../../saves/days";
import { allEndgameDays } from "../../saves/endgameDays";

interface Cached {
  /** A hash of the saves that the views were computed from. */
  digest: number;
  views: Record<string, HomeView>;
  records?: Record<string, DailyRecord>;
}

const stored = cacheOfHome<Cached>();
const cached = (): Cached => stored.read() ?? { digest: 0, views: {} };
const cache = signal(cached());

export const today = computed((): HomeView | undefined => cache.value.views[date.value]);

export function cardOf(game: string): Card | undefined {
  return today.value?.cards.find((card) => card.game === game);
}

/** The first finishes of a game's dailies, which count towards the record against its opponent. */
export function dailyRecord(game: string): DailyRecord | undefined {
  return cache.value.records?.[game];
}

export function actionHref(game: string, { kind, day }: PuzzleOffer): string {
  return href(kind === "win_back" ? "winback" : kind, game, day);
}

function digestOf(text: string): number {
  let digest = 1;
  for (let index = 0; index < text.length; index++) {
    digest = (Math.imul(digest, 31) + text.charCodeAt(index)) | 0;
  }
  return digest;
}

/** Why the cards could not be computed. It has also been shown as a notice. */
export const todayFailure = signal<RetryableError | undefined>(undefined);

let latest = 0;

/** Recomputes the cards if the saves have changed or the cache does not cover today. */
export async function refreshToday(): Promise<void> {
  const requestId = ++latest;
  const [saves, endgames] = [days.texts(), allEndgameDays()];
  const backed_up = backedUp.read() ?? 0;
  const digest = digestOf(
    `${Object.entries(saves).sort()} ${JSON.stringify(endgames)} ${backed_up}`,
  );
  if (digest === cache.peek().digest && today.peek()) return;
  todayFailure.value = undefined;
  try {
    const request = { now: now(), saves, endgames, backed_up };
    const { views, unreadable, records } = await callApi("home", request);
    if (requestId !== latest) return;
    for (const [key, cause] of Object.entries(unreadable)) {
      const day = days.at(days.idOf(key));
      if (day.text() === saves[key]) day.setAside(cause);
    }
    cache.value = { digest, views, records };
    stored.write(cache.value);
  } catch (error) {
    todayFailure.value = retryable(error as Error, refreshToday);
    report(error);
  }
}

/**
 * Updates `today` when the date or another tab changes it. Returns a function that unsubscribes.
 */
export function followToday(): () => void {
  const stops = [
    date.subscribe(refreshToday),
    stored.watchOtherTabs(() => {
      cache.value = cached();
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** Keeps `today` current for as long as a component is shown. */
export function useToday(): void {
  useEffect(followToday, []);
}
