// Written by `make types` from the Python types, where each field is explained.

export interface FormUnit {
  name: string;
  health: number;
  shot: "melee" | "straight" | "lob";
  strikes: number[][];
  most_strikes: number;
}

export interface BulwarkForm {
  units: FormUnit[];
  extra: "attacker" | "tower";
  tie_break: boolean;
  most_health: number;
  most_damage: number;
  reach: number;
}

export const forms: Record<string, BulwarkForm> = {
  classic: {"units": [{"name": "swordsman", "health": 5, "shot": "melee", "strikes": [[-1, 0, 2], [0, 1, 3], [1, 0, 2]], "most_strikes": 8}, {"name": "knight", "health": 5, "shot": "melee", "strikes": [[-1, 1, 2], [0, 1, 3], [1, 1, 2]], "most_strikes": 8}, {"name": "pikeman", "health": 3, "shot": "melee", "strikes": [[0, 1, 2], [0, 2, 3]], "most_strikes": 8}, {"name": "axeman", "health": 4, "shot": "melee", "strikes": [[-1, 1, 3], [1, 1, 3]], "most_strikes": 8}, {"name": "berserker", "health": 3, "shot": "melee", "strikes": [[0, 1, 3], [1, 0, 3], [0, -1, 1], [-1, 0, 3]], "most_strikes": 8}, {"name": "guard", "health": 6, "shot": "melee", "strikes": [[-1, 0, 1], [0, 1, 1], [1, 0, 1]], "most_strikes": 8}, {"name": "lancer", "health": 4, "shot": "melee", "strikes": [[0, 1, 1], [0, 2, 4]], "most_strikes": 8}, {"name": "ram", "health": 3, "shot": "melee", "strikes": [[0, 1, 4]], "most_strikes": 8}, {"name": "archer", "health": 2, "shot": "straight", "strikes": [[0, 2, 3], [0, 3, 4]], "most_strikes": 8}, {"name": "crossbowman", "health": 4, "shot": "straight", "strikes": [[0, 2, 3]], "most_strikes": 8}, {"name": "ballista", "health": 3, "shot": "straight", "strikes": [[0, 1, 2], [0, 2, 2], [0, 3, 2]], "most_strikes": 8}, {"name": "catapult", "health": 3, "shot": "lob", "strikes": [[0, 2, 1], [-1, 3, 2], [0, 3, 3], [1, 3, 2]], "most_strikes": 8}, {"name": "slinger", "health": 3, "shot": "lob", "strikes": [[-1, 2, 2], [1, 2, 2]], "most_strikes": 8}, {"name": "tower", "health": 9, "shot": "melee", "strikes": [], "most_strikes": 0}], "extra": "attacker", "tie_break": true, "most_health": 20, "most_damage": 9, "reach": 4},
  siege: {"units": [{"name": "swordsman", "health": 5, "shot": "melee", "strikes": [[-1, 0, 2], [0, 1, 3], [1, 0, 2]], "most_strikes": 8}, {"name": "knight", "health": 5, "shot": "melee", "strikes": [[-1, 1, 2], [0, 1, 3], [1, 1, 2]], "most_strikes": 8}, {"name": "pikeman", "health": 3, "shot": "melee", "strikes": [[0, 1, 2], [0, 2, 3]], "most_strikes": 8}, {"name": "axeman", "health": 4, "shot": "melee", "strikes": [[-1, 1, 3], [1, 1, 3]], "most_strikes": 8}, {"name": "berserker", "health": 3, "shot": "melee", "strikes": [[0, 1, 3], [1, 0, 3], [0, -1, 1], [-1, 0, 3]], "most_strikes": 8}, {"name": "guard", "health": 6, "shot": "melee", "strikes": [[-1, 0, 1], [0, 1, 1], [1, 0, 1]], "most_strikes": 8}, {"name": "lancer", "health": 4, "shot": "melee", "strikes": [[0, 1, 1], [0, 2, 4]], "most_strikes": 8}, {"name": "ram", "health": 3, "shot": "melee", "strikes": [[0, 1, 4]], "most_strikes": 8}, {"name": "archer", "health": 2, "shot": "straight", "strikes": [[0, 2, 3], [0, 3, 4]], "most_strikes": 8}, {"name": "crossbowman", "health": 4, "shot": "straight", "strikes": [[0, 2, 3]], "most_strikes": 8}, {"name": "ballista", "health": 3, "shot": "straight", "strikes": [[0, 1, 2], [0, 2, 2], [0, 3, 2]], "most_strikes": 8}, {"name": "catapult", "health": 3, "shot": "lob", "strikes": [[0, 2, 1], [-1, 3, 2], [0, 3, 3], [1, 3, 2]], "most_strikes": 8}, {"name": "slinger", "health": 3, "shot": "lob", "strikes": [[-1, 2, 2], [1, 2, 2]], "most_strikes": 8}, {"name": "tower", "health": 9, "shot": "melee", "strikes": [], "most_strikes": 0}], "extra": "attacker", "tie_break": true, "most_health": 20, "most_damage": 9, "reach": 4},
};
