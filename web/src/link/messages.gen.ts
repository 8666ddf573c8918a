// Written by `make types` from the Python types, where each field is explained.

export interface Refusal {
  error: string;
  kind: "refused" | "unreadable";
}

export interface Start {
  game: string;
  variant: string;
  opponent: string | null;
  seat: 0 | 1 | null;
  seed?: number;
}

export interface Player {
  name: string;
  score: number;
  remark: string;
}

export interface Ending {
  winner: "jade" | "garnet" | null;
  mood: "win" | "loss" | "draw";
  headline: string;
  verdict: string;
}

export interface Frame {
  game: string;
  variant: string;
  deal: number;
  ply: number;
  phase: "yours" | "theirs" | "curtain" | "over";
  to_move: "jade" | "garnet";
  players: Record<"jade" | "garnet", Player>;
  told: string;
  prompt: string;
  ending: Ending | null;
  scene: unknown;
}

export interface Seated {
  saved: string;
  frame: Frame;
  can_undo: boolean;
}

export interface AtTable {
  saved: string;
}

export interface Play {
  saved: string;
  ply: number;
  move: string;
}

export interface Download {
  name: string;
  text: string;
}

export interface Upload {
  base64: string;
}

export interface Wishes {
  start: { wish: Start; answer: Seated };
  look: { wish: AtTable; answer: Seated };
  reveal: { wish: AtTable; answer: Seated };
  play: { wish: Play; answer: Seated };
  reply: { wish: AtTable; answer: Seated };
  undo: { wish: AtTable; answer: Seated };
  rematch: { wish: AtTable; answer: Seated };
  download: { wish: AtTable; answer: Download };
  open: { wish: Upload; answer: Seated };
}
