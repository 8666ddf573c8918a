import { Options } from "../../ui/Options";
import type { Game } from "../board/gameUi";
import { ruleChoices } from "./choices";
import "./chooser.css";

interface Props {
  game: Game;
  /** The name of a variant or a twist. `rulesNamed` turns it into what a request needs. */
  value: string;
  onChange(name: string): void;
}

/** Offers a game's variants and twists, and describes the one that is chosen. */
export function RulesChooser({ game, value, onChange }: Props) {
  const options = ruleChoices(game).map(({ name, title, blurb }) => ({
    value: name,
    title,
    blurb,
  }));
  return (
    <div class="rules-chooser" data-rules={value}>
      <Options legend="Rules" inRow options={options} value={value} onChange={onChange} />
    </div>
  );
}
