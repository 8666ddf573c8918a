// Controls a game by link. Each request starts from storage, so all tabs share one game.

import { computed, signal } from "@preact/signals";
import type { Frame, LinkGame, LinkPlayRequest } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { notify, report } from "../../platform/browser/notices";
import { go, redirect } from "../../platform/router/router";
import { ApiController } from "../../play/controller/apiController";
import type { GameActions } from "../../play/controller/controller";
import { recordActions } from "../../play/controller/records";
import { askToPersist } from "../../saves/eviction";
import { games, readGame, savedText, saveGame } from "../../saves/games";
import { saveUnsent } from "../../saves/linkGames";
import { stepsOf } from "../../saves/sessions";

type Step = Omit<LinkPlayRequest, "saved">;
type Response = LinkGame & { stepped: boolean };

export class LinkGameController extends ApiController<Response> {
  /** The frame before the friend's last move. It is shown first, so that the move is seen played. */
  readonly before = signal<Frame | undefined>(undefined);
  override readonly frame = computed(() => this.before.value ?? this.response.value?.frame);

  readonly actions = computed((): GameActions => {
    if (!this.response.value || !this.frame.value?.ending) return {};
    const { saved, frame, can_review } = this.response.value;
    return {
      rematch: () => callApi("link_rematch", { saved }).then(openNewGame, report),
      review: can_review ? () => go("review", frame.game, this.id) : undefined,
      ...recordActions(saved),
    };
  });

  constructor(private readonly id: string) {
    super();
    this.watch(games.at(id), () => this.send(() => this.advance()));
    this.send(() => this.advance());
  }

  play(move: string): void {
    this.before.value = undefined;
    this.sendMove(move, () => this.advance({ move }));
  }

  resign(): void {
    this.sendForPlayer(() => this.advance({ resign: true }));
  }

  override proceed(): void {
    this.before.value = undefined;
  }

  protected override gameId(): string {
    return games.at(this.id).key;
  }

  protected override save(response: Response): void {
    const isNews = response.frame.ply !== this.response.value?.frame.ply;
    if (isNews) this.before.value = response.before ?? undefined;
    // Looking stores nothing, or tabs of two releases would go on rewriting each other's save.
    if (response.stepped) saveUnsent({ ...response, id: this.id });
  }

  /** Applies a step to the stored game, unless that is no longer the position on the screen. */
  private advance(step?: Step): Promise<Response> {
    const ply = this.response.value?.frame.ply;
    return games.at(this.id).ask(async () => {
      const stored = readGame(this.id);
      if (!stored) {
        redirect("games");
        throw new Error("This game is no longer in this browser.");
      }
      const stepped = !!step && stepsOf(stored.session).length === ply;
      if (step && !stepped)
        notify("This game has moved on in another tab, so that was not played.");
      const request = { saved: savedText(stored), ...(stepped && step) };
      return { ...(await callApi("link_play", request)), stepped };
    });
  }
}

/** Goes to a game that this player has dealt. A rematch may already have come from the friend. */
export function openNewGame(game: LinkGame): void {
  if (!readGame(game.id)) {
    if (game.frame.phase === "theirs") saveUnsent(game);
    else saveGame(game.id, game);
    askToPersist();
  }
  go("play", game.frame.game, game.id);
}
