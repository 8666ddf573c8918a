// Each game's rules editor. Only the workshop imports this, so no other screen loads them.

import type { Game } from "../play/board/gameUi";
import type { RulesEditor } from "../play/rules/editor";

const editors = import.meta.glob<RulesEditor>("./*/workshop/Editor.tsx", { eager: true });

export const editorOf = (game: Game): RulesEditor | undefined =>
  editors[`./${game.name}/workshop/Editor.tsx`];
