// Controls one game of the history: against the computer, or between two players at one device.

import { batch, computed } from "@preact/signals";
import { findGame } from "../../games";
import type { Hint, SessionResponse } from "../../platform/api/messages.gen";
import { callApi, prefetchApi } from "../../platform/api/transport";
import { report } from "../../platform/browser/notices";
import { go, redirect } from "../../platform/router/router";
import { type ApiCall, ApiController } from "../../play/controller/apiController";
import type { GameActions } from "../../play/controller/controller";
import { nextStep } from "../../play/controller/hints";
import { recordActions } from "../../play/controller/records";
import { openings } from "../../saves/caches";
import { dayOf, days } from "../../saves/days";
import { games, readGame, savedText, saveGame } from "../../saves/games";
import { countResult } from "../../saves/ladder";
import type { SavedSession } from "../../saves/sessions";
import { type Played, withItsDay } from "../../saves/tries";
import { beginGame, openingOf } from "../history/open";
import { SeenMoves } from "./seenMoves";
import { faceOpponent, startGame } from "./start";

export class SoloController extends ApiController<Played> {
  /** In a daily that is being won back, the moves of the wins found since the rewind. */
  readonly knownWins: string[] = [];

  /** The hint that `suggestion` is a step of. */
  private advice: Hint | undefined;

  private readonly seenMoves = new SeenMoves();
  private seen = false;
  /** The opponent thinks while the player's move is still being shown. */
  private reply: ApiCall<SessionResponse> | undefined;

  readonly actions = computed((): GameActions => {
    if (!this.response.value) return {};
    const { saved, frame, summary, can_undo, can_review } = this.response.value;
    const standard = summary.account.kind === "standard";
    const change = (name: "undo" | "reveal") => () =>
      this.sendForPlayer(this.unlessChanged(() => callApi(name, { saved })));
    const another = (name: "rematch" | "restart") => () => beginGame(frame.game, name, { saved });
    return {
      undo: can_undo ? change("undo") : undefined,
      hint: frame.phase === "yours" ? () => this.hint().catch(report) : undefined,
      reveal: frame.phase === "curtain" ? change("reveal") : undefined,
      climb: this.climb(this.response.value),
      rematch: standard ? another("rematch") : undefined,
      restart: standard ? undefined : another("restart"),
      review: can_review ? () => go("review", frame.game, this.id) : undefined,
      ...(!summary.sealed && recordActions(saved)),
    };
  });

  constructor(private readonly id: string) {
    super();
    this.watch(games.at(id), () => {
      if (!this.showsStored()) this.send(() => this.resume());
    });
    // A backup that another tab imports can give a finished replay another number.
    this.watch(days, (key) => {
      const shown = this.response.value;
      const day = shown?.result && shown.summary.account.day;
      if (day && key === dayOf(shown.frame.game, day).key) this.send(() => this.resume());
    });
    this.send(() => this.resume());
  }

  play(move: string): void {
    if (!this.response.value) return;
    const { saved, frame } = this.response.value;
    const request = () => callApi("play", { saved, ply: frame.ply, move });
    this.sendMove(move, this.unlessChanged(request));
  }

  wasSeen(): boolean {
    return this.seen;
  }

  override proceed(): void {
    if (this.reply) this.sendForOpponent(this.unlessChanged(this.reply));
  }

  protected override gameId(): string {
    return games.at(this.id).key;
  }

  protected override save(response: SessionResponse): void {
    const { saved, frame } = response;
    this.seen = this.seenMoves.note(response);
    this.reply = frame.phase === "theirs" ? prefetchApi("reply", { saved }) : undefined;
    if (response.tally) countResult(response.tally);
    saveGame(this.id, response);
    openings.at(this.id).remove();
  }

  private climb({ saved, frame, tally, summary }: SessionResponse): GameActions["climb"] {
    const game = findGame(frame.game);
    const { opponent, seat, record } = JSON.parse(saved);
    const { kind, outcome } = summary.account;
    if (!game || !opponent || !outcome || kind !== "standard") return undefined;
    // A rematch swaps seats, and would give someone who has just failed to win the harder one.
    const uneven = record.variant !== game.fair_variant && !record.rules;
    if (outcome !== "win" && uneven && seat === game.kinder_seat) {
      const start = { game: game.name, variant: record.variant, opponent, seat };
      return { title: frame.players.garnet.name, again: true, start: () => startGame(game, start) };
    }
    if (!tally || outcome !== "win") return undefined;
    const above = game.opponents[game.opponents.findIndex(({ name }) => name === opponent) + 1];
    return above && { title: above.title, start: () => faceOpponent(game, above.name) };
  }

  /** The first step only nudges. The second names the move, and that is help. */
  private async hint(): Promise<void> {
    const shown = this.response.value;
    if (!shown) return;
    const { saved, frame } = shown;
    const step = this.suggestion.value?.frame === frame ? this.suggestion.value : undefined;
    const hint = (step && this.advice) ?? (await callApi("hint", { saved, known: this.knownWins }));
    const naming = step && !step.move;
    const helped = naming && (await callApi("note_help", { saved, help: "hint" }).then(withItsDay));
    // The game may have been played on meanwhile, in another tab or after leaving this screen.
    if (this.response.value !== shown || this.pending.value || !this.showsStored()) return;
    if (helped) this.save(helped);
    batch(() => {
      // The frame stays the same object, so that a revealed hand stays revealed.
      if (helped) this.response.value = { ...helped, frame };
      this.advice = hint;
      this.suggestion.value = nextStep(hint, frame, step);
    });
  }

  /** Only the moves and the help are compared, or tabs of two releases would rewrite each other's. */
  private showsStored(): boolean {
    const facts = (session?: SavedSession) => JSON.stringify([session?.record, session?.helped]);
    const shown = JSON.parse(this.response.value?.saved ?? "null");
    return facts(shown) === facts(readGame(this.id)?.session);
  }

  /** Loads the stored game in place of the response, if another tab has played on meanwhile. */
  private unlessChanged(request: ApiCall<SessionResponse>): ApiCall<Played> {
    const stored = () => String(readGame(this.id)?.session.record.moves);
    const before = String(JSON.parse(this.response.value?.saved ?? "{}").record?.moves);
    return async () => {
      const response = await request();
      if (stored() !== before) return this.resume();
      // A replay's last move is shown only once its day has counted it, so both are retried as one.
      return response.frame.ending ? withItsDay(response) : response;
    };
  }

  private async resume(): Promise<Played> {
    const response = await games.at(this.id).ask(async () => {
      const game = readGame(this.id);
      const opened = game ? callApi("look", { saved: savedText(game) }) : openingOf(this.id)?.();
      return opened?.then(withItsDay);
    });
    if (response) return response;
    redirect("games");
    throw new Error("This game is no longer in this browser.");
  }
}
