// The setting for threat marks, and the words that go with the marks while it is on.

import { preference } from "../../../saves/preferences";
import { type Input, inputMachine } from "./input";
import type { BulwarkScene } from "./scene.gen";
import { describeThreats, type ThreatMap, threatsOfAim } from "./threats";

export const showsThreats = preference("threats", [true, false]);

export function warnings(scene: BulwarkScene, input: Input): ThreatMap {
  return showsThreats.value ? threatsOfAim(scene, input) : {};
}

export const inputWithWarnings: typeof inputMachine = {
  ...inputMachine,

  advice(scene, input) {
    return `${inputMachine.advice(scene, input)} ${describeThreats(warnings(scene, input))}`.trim();
  },

  brief(scene, input) {
    const brief = inputMachine.brief(scene, input);
    const { length } = Object.keys(warnings(scene, input));
    if (!brief || length === 0) return brief;
    // With no-break spaces, a narrow screen wraps between the sentences.
    const danger = `Leaves ${length} of yours in danger.`.replaceAll(" ", "\u00a0");
    return `${brief} ${danger}`;
  },
};
