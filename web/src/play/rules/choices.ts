// The rules that a new game can be given by name: a variant, or a twist.

import type { Listing, TwistListing } from "../../platform/api/catalogue.gen";
import type { Rules } from "./editor";

type Named = Pick<Listing, "variants" | "twists">;

/** What a request needs in order to deal a game. `rules` is absent under a variant's own. */
export interface VariantAndRules {
  variant: string;
  rules?: Rules;
}

/** The variants that are not twists, and then the twists. No two have the same name. */
export function ruleChoices({ variants, twists }: Named): TwistListing[] {
  const plain = variants.filter(({ name }) => !twists.some((twist) => twist.name === name));
  return [...plain.map((each) => ({ ...each, variant: each.name, rules: {} })), ...twists];
}

/** The named choice, or the first if the name is unknown. */
export function ruleChoice(game: Named, name: string): TwistListing {
  const choices = ruleChoices(game);
  return (choices.find((each) => each.name === name) ?? choices[0]) as TwistListing;
}

/** The `variant` and `rules` to send for a choice. */
export function rulesNamed(game: Named, name: string): VariantAndRules {
  const { variant, rules } = ruleChoice(game, name);
  return Object.keys(rules).length > 0 ? { variant, rules } : { variant };
}

/** The choice that has these rules. They must be as Python writes them, as in a record. */
export function choiceOf(game: Named, { variant, rules }: VariantAndRules) {
  const text = JSON.stringify(rules ?? {});
  return ruleChoices(game).find(
    (each) => each.variant === variant && JSON.stringify(each.rules) === text,
  );
}

export function twistOf(game: Named, rules: VariantAndRules): TwistListing | undefined {
  const choice = choiceOf(game, rules);
  return game.twists.find((twist) => twist === choice);
}
