// Written by `make types` from the Python types, where each field is explained.

export interface SceneCrystal {
  side: "jade" | "garnet";
  unit: string;
  health: number;
  full: number;
  facing: number;
  point: "jade" | "garnet" | null;
  label: string;
}

export interface TabletStrike {
  right: number;
  forward: number;
  damage: number;
}

export interface Tablet {
  unit: string;
  health: number;
  shot: "melee" | "straight" | "lob";
  strikes: TabletStrike[];
  label: string;
}

export interface Mark {
  cell: string;
  hits: "enemy" | "friend" | "nothing";
  damage: number;
  breaks: boolean;
  blocked_by: string | null;
}

export interface Aim {
  move: string;
  marks: Mark[];
  says: string;
}

export interface Threats {
  now: Record<string, number>;
  maps: Record<string, number>[];
  by_aim: Record<string, Record<string, number[]>>;
  origins: number[][];
  now_origins: number[];
  map_origins: number[][];
}

export interface Volley {
  cell: string;
  side: "jade" | "garnet";
  unit: string;
  marks: Mark[];
}

export interface BulwarkScene {
  board: Record<string, SceneCrystal>;
  high_ground: string[];
  tablets: Record<string, Tablet>;
  holder: "jade" | "garnet" | null;
  hand: string[];
  hand_sizes: Record<"jade" | "garnet", number>;
  reserves: Record<"jade" | "garnet", string[]>;
  aims: Record<string, Record<string, Aim[]>>;
  best_facings: Record<string, Record<string, number[]>>;
  threats: Threats;
  last: Volley | null;
  hides?: ("facings" | "reserve")[];
}
