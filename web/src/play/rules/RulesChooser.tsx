import { useChanges } from "../../saves/changes";
import { type TwistStanding, twistStanding, twistsWon } from "../../saves/twists";
import { Options } from "../../ui/Options";
import type { Game } from "../board/gameUi";
import { ruleChoices } from "./choices";
import "./chooser.css";

interface Props {
  game: Game;
  /** The name of a variant or a twist. `rulesNamed` turns it into what a request needs. */
  value: string | undefined;
  onChange(name: string): void;
  legend?: string;
  /** What to say while none is chosen. */
  otherwise?: string;
}

/** Offers a game's variants and twists, and describes the one that is chosen. */
export function RulesChooser({ game, value, onChange, legend = "Rules", otherwise }: Props) {
  useChanges(twistsWon);
  const choices = ruleChoices(game);
  const options = choices.map(({ name, title }) => ({
    value: name,
    title,
    mark: <Tick standing={twistStanding(game.name, name)} />,
  }));
  return (
    <div class="rules-chooser" data-rules={value ?? ""}>
      <Options legend={legend} inRow options={options} value={value} onChange={onChange} />
      <p class="rules-blurbs" aria-live="polite">
        {[...choices, { name: undefined, blurb: otherwise }].map(({ name, blurb }) => (
          <span key={name ?? ""} data-shown={name === value}>
            {blurb}
          </span>
        ))}
      </p>
    </div>
  );
}

/** Shows that a twist has been won. As on the ladder, it is hollow if that took help. */
export function Tick({ standing }: { standing: TwistStanding }) {
  const label = standing === "helped" ? "won with help" : "won";
  return standing ? (
    <span class="twist-tick" data-standing={standing} role="img" aria-label={label} />
  ) : null;
}
