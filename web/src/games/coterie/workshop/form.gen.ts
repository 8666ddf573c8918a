// Written by `make types` from the Python types, where each field is explained.

export interface CoterieForm {
  budgets: number[];
  bonus: number;
  most_budget: number;
  most_bonus: number;
}

export const forms: Record<string, CoterieForm> = {
  classic: {"budgets": [4, 4, 5, 5, 6, 6, 7, 8], "bonus": 0, "most_budget": 12, "most_bonus": 16},
  even: {"budgets": [4, 4, 5, 5, 6, 6, 7, 8], "bonus": 3, "most_budget": 12, "most_bonus": 16},
};
