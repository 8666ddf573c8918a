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

export interface Tally {
  key: string;
  text: string;
}

export interface Seated {
  saved: string;
  frame: Frame;
  can_undo: boolean;
  can_review: boolean;
  note: string;
  tally: Tally | null;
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

export interface OpenWish {
  base64: string;
  seat?: 0 | 1;
}

export interface Review {
  frames: Frame[];
  note: string;
}

export interface AtPly {
  saved: string;
  ply: number;
}

export interface Judged {
  standing: number;
  loss: number;
  exact: boolean;
  says: string;
  better: string | null;
  better_says: string;
}

export interface Hint {
  move: string;
}

export interface Now {
  date: string;
  at: number;
}

export interface LinksWish {
  saved: string;
  now: Now;
}

export interface Links {
  deal: string;
  game: string | null;
  warning: string;
}

export interface FollowWish {
  code: string;
}

export interface LessonWish {
  game: string;
  number: number;
  move: string | null;
}

export interface AtLesson {
  frame: Frame;
  title: string;
  count: number;
  text: string;
  passed: boolean | null;
  solution: string;
}

export interface Step {
  ply: number;
  move: string | null;
}

export interface DailyWish {
  game: string;
  day: number;
  saved: string | null;
  now: Now;
  site: string;
  step?: Step;
}

export interface DailyResult {
  headline: string;
  par: string;
  made_par: boolean;
  counts: boolean;
  share: Record<"squares" | "round", string>;
}

export interface AtDaily {
  saved: string;
  frame: Frame;
  note: string;
  result: DailyResult | null;
  stale: boolean;
}

export interface AtDay {
  game: string;
  day: number;
  saved: string | null;
}

export interface HomeWish {
  now: Now;
  saves: Record<string, string>;
  backed_up: number;
}

export interface Card {
  game: string;
  day: number;
  status: "new" | "begun" | "done";
  caption: string;
  streak: number;
  yesterday: boolean;
}

export interface HomeView {
  cards: Card[];
  message: string;
  suggest_backup: boolean;
}

export interface HomeViews {
  views: Record<string, HomeView>;
  unreadable: Record<string, string>;
}

export interface DaysWish {
  now: Now;
  saves: Record<string, string>;
  game: string;
}

export interface Bar {
  label: string;
  count: number;
  made_par: boolean;
}

export interface Day {
  day: number;
  date: number;
  status: "new" | "begun" | "done";
  figure: string;
  made_par: boolean;
  label: string;
}

export interface Month {
  title: string;
  blanks: number;
  days: Day[];
}

export interface Days {
  played: number;
  won: number;
  made_par: number;
  streak: number;
  best_streak: number;
  chart: Bar[];
  months: Month[];
}

export interface PackWish {
  saves: Record<string, string>;
  now: Now;
}

export interface Packed {
  file: Download;
  code: string;
  day: number;
}

export interface Upload {
  base64: string;
}

export interface Saves {
  saves: Record<string, string>;
}

export interface Clash {
  ours: string;
  theirs: string;
}

export interface MergeWish {
  clashes: Record<string, Clash>;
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
  open: { wish: OpenWish; answer: Seated };
  restart: { wish: AtTable; answer: Seated };
  review: { wish: AtTable; answer: Review };
  judge: { wish: AtPly; answer: Judged };
  hint: { wish: AtTable; answer: Hint };
  try_from: { wish: AtPly; answer: Seated };
  links: { wish: LinksWish; answer: Links };
  follow: { wish: FollowWish; answer: Seated };
  lesson: { wish: LessonWish; answer: AtLesson };
  daily: { wish: DailyWish; answer: AtDaily };
  daily_practice: { wish: AtDay; answer: Seated };
  daily_played: { wish: AtDay; answer: Seated };
  daily_par: { wish: AtDay; answer: Seated };
  home: { wish: HomeWish; answer: HomeViews };
  days: { wish: DaysWish; answer: Days };
  pack: { wish: PackWish; answer: Packed };
  unpack: { wish: Upload; answer: Saves };
  merge: { wish: MergeWish; answer: Saves };
}
