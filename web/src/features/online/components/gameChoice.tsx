import { games } from "../../../games";
import { useRestored } from "../../../platform/router/restore";
import type { Game } from "../../../play/board/gameUi";
import { rulesNamed } from "../../../play/rules/choices";
import { RulesChooser } from "../../../play/rules/RulesChooser";
import { Options } from "../../../ui/Options";

/** The game and the rules to play with a friend, and the form's `fields` that choose them. */
export function useGameChoice(first: Game | undefined) {
  const [chosen, choose] = useRestored("game", first?.name);
  const game = games.find(({ name }) => name === chosen) ?? (games[0] as Game);
  const [choices, setChoices] = useRestored<Record<string, string>>("rules", {});
  const choice = choices[game.name] ?? game.fair_variant;
  const fields = (
    <>
      <Options
        legend="Game"
        inRow
        value={game}
        onChange={({ name }) => choose(name)}
        options={games.map((each) => ({ value: each, title: each.title, blurb: each.tagline }))}
      />
      <RulesChooser
        game={game}
        value={choice}
        onChange={(name) => setChoices({ ...choices, [game.name]: name })}
      />
    </>
  );
  return { game, ...rulesNamed(game, choice), fields };
}
