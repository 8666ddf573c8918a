import { useEffect, useState } from "preact/hooks";
import type { Draft } from "../../platform/api/messages.gen";
import { useRestored } from "../../platform/router/restore";
import type { Game } from "../../play/board/gameUi";
import { choiceOf, ruleChoice } from "../../play/rules/choices";
import {
  contentOf,
  listDrafts,
  openDraft,
  type SavedDraft,
  saveDraft,
  drafts as storedDrafts,
} from "../../saves/drafts";
import { freshId } from "../../saves/ids";

/** A game's drafts. Storage holds the only copy, so a reload or a second tab shows the same. */
export function useDraft(game: Game) {
  const read = () =>
    listDrafts().filter(
      (each) => each.game === game.name && game.variants.some(({ name }) => name === each.variant),
    );
  const [drafts, setDrafts] = useState(read);
  useEffect(() => {
    setDrafts(read());
    return storedDrafts.watch(() => setDrafts(read()));
  }, []);
  const [blank] = useState<SavedDraft>(() => ({
    id: freshId(),
    at: 0,
    game: game.name,
    variant: game.fair_variant,
    rules: {},
  }));
  const [draft = blank, ...earlier] = drafts;
  const [steps, setSteps] = useRestored<SavedDraft[]>("undo steps", []);
  const last = steps.at(-1);

  function edit(change: Partial<Draft>) {
    const next = { ...draft, ...change };
    if (contentOf(next) === contentOf(draft)) return;
    setSteps([...steps, draft]);
    saveDraft(draft.id, next);
    setDrafts(read());
  }

  /** Turns to a variant or a twist. A draft of the player's own is kept, as an earlier one. */
  function startFrom(name: string) {
    const { variant, rules } = ruleChoice(game, name);
    if (choiceOf(game, draft)) edit({ variant, rules });
    else openDraft({ game: game.name, variant, rules });
  }

  function undo() {
    setSteps(steps.slice(0, -1));
    if (last) saveDraft(last.id, last);
  }

  return { draft, earlier, edit, startFrom, undo: last?.id === draft.id ? undo : undefined };
}
