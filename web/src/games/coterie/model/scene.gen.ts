// Written by `make types` from the Python types, where each field is explained.

export interface SceneTile {
  id: number;
  side: "jade" | "garnet";
  notches: number[];
  sigil: string[];
  label: string;
}

export interface HandTile {
  id: number;
  side: "jade" | "garnet";
  notches: number[];
  sigil: string[];
  label: string;
  moves: Record<string, string>;
}

export interface Capture {
  cell: string;
  coterie: boolean;
  by: string[];
  notches: number[];
  worn: number[];
}

export interface Cascade {
  cell: string;
  side: "jade" | "garnet";
  waves: Capture[][];
  says: string;
}

export interface CoterieScene {
  board: Record<string, SceneTile>;
  hands: Record<"jade" | "garnet", (HandTile | null)[]>;
  previews: Record<string, Cascade>;
  last: Cascade | null;
}
