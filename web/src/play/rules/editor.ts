// What a game gives the workshop, from its `workshop/Editor.tsx`.

import type { ComponentType } from "preact";

/** What a rules file holds: only what differs from a variant's standard rules. */
export type Rules = Record<string, unknown>;

export interface EditorProps {
  variant: string;
  rules: Rules;
  onChange(rules: Rules): void;
}

export interface RulesEditor {
  Editor: ComponentType<EditorProps>;
  /** A word or two for each thing that these rules change. */
  changed(variant: string, rules: Rules): string[];
}
