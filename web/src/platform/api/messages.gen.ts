// Written by `make types` from the Python types, where each field is explained.

export interface ErrorResponse {
  error: string;
  kind: "refused" | "unreadable";
}

export interface StartRequest {
  game: string;
  variant: string;
  opponent: string | null;
  seat: 0 | 1 | null;
  seed?: number;
  rules?: Record<string, unknown>;
  ranked?: boolean;
}

export interface RuleChange {
  subject: string;
  what: string;
  old: string;
  new: string;
  maps?: number[][][];
}

export interface Player {
  name: string;
  score: number;
  remark: string;
  computer?: boolean;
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
  house?: RuleChange[];
  twist?: string;
  deal: number;
  ply: number;
  phase: "yours" | "theirs" | "curtain" | "over";
  to_move: "jade" | "garnet";
  players: Record<"jade" | "garnet", Player>;
  told: string;
  caption: string;
  log: string[];
  prompt: string;
  ending: Ending | null;
  scene: unknown;
}

export interface LadderResult {
  key: string;
  text: string;
  helped: boolean;
}

export interface Account {
  kind: "standard" | "daily" | "replay" | "practice" | "par_line" | "friends_deal" | "friends_game" | "online" | "by_link" | "watched";
  day: number | null;
  outcome: "win" | "loss" | "draw" | null;
  try_number: number | null;
  helped: boolean;
  medal: "bronze" | "silver" | "gold" | null;
}

export interface Summary {
  players: string;
  status: string;
  label: string;
  account: Account;
  mood: "win" | "loss" | "draw" | null;
  board: string;
  sealed: boolean;
  house?: boolean;
}

export interface SessionResponse {
  saved: string;
  frame: Frame;
  can_undo: boolean;
  can_review: boolean;
  note: string;
  tally: LadderResult | null;
  summary: Summary;
  day: number | null;
  line: string;
  winning_back: boolean;
}

export interface SessionRequest {
  saved: string;
}

export interface PlayRequest {
  saved: string;
  ply: number;
  move: string;
}

export interface HelpRequest {
  saved: string;
  help: "undo" | "hint";
}

export interface Download {
  name: string;
  text: string;
}

export interface OpenRequest {
  base64: string;
  deflated?: boolean;
  seat?: 0 | 1;
  online?: "played" | "watched";
  number?: number;
}

export interface OpenResponse {
  saved: string;
  frame: Frame;
  can_undo: boolean;
  can_review: boolean;
  note: string;
  tally: LadderResult | null;
  summary: Summary;
  day: number | null;
  line: string;
  winning_back: boolean;
  count: number;
  warning: string;
}

export interface Review {
  frames: Frame[];
  note: string;
  day: number | null;
  legend: string;
}

export interface PlyRequest {
  saved: string;
  ply: number;
}

export interface JudgedMove {
  standing: number;
  loss: number;
  exact: boolean;
  says: string;
  better: string | null;
  better_says: string;
  ply: number;
  side: "jade" | "garnet";
  name: string;
  mistake: boolean;
  kept: string | null;
}

export interface OutlookRequest {
  saved: string;
  known?: string[];
}

export interface ShownPiece {
  name: string;
  side: "jade" | "garnet";
  label: string;
}

export interface Part {
  text: string;
  piece: ShownPiece | null;
}

export interface Hint {
  move: string;
  nudge: Part[];
  why: Part[];
}

export interface ExplainRequest {
  saved: string;
  ply: number | null;
  opening?: boolean;
  judged?: string[];
  progress?: string | null;
}

export interface Explained {
  standing: number;
  loss: number;
  exact: boolean;
  says: string;
  better: string | null;
  better_says: string;
  ply: number;
  side: "jade" | "garnet";
  name: string;
  mistake: boolean;
  kept: string | null;
  title: string;
  headline: string;
  yours: boolean;
  move: string;
  best: string;
  why: Part[];
  outcome: string;
  question: string;
  remedy: Part[];
  better_outcome: string;
  frame: Frame;
  played_frames: Frame[];
  better_frames: Frame[];
  telling: number;
  judged: JudgedMove[];
  progress: string | null;
}

export interface RetryRequest {
  saved: string;
  line: string[];
  move: string | null;
  ply: number;
  judged?: string[];
  shown?: boolean;
}

export interface Retried {
  status: "open" | "accepted" | "solved" | "rejected";
  goal: string;
  says: string;
  coach: string;
  frames: Frame[];
  line: string[];
  hint: string | null;
  parts: Part[];
  advice: Hint | null;
  headline: string;
  stronger: boolean;
}

export interface SumUpRequest {
  saved: string;
  ply: number;
  judged?: string[];
}

export interface LessonLink {
  number: number;
  title: string;
}

export interface ThemeLink {
  name: string;
  title: string;
}

export interface SummedUp {
  plies: number[];
  headline: string;
  says: string;
  advice: string;
  lesson: LessonLink | null;
  theme: ThemeLink | null;
  frame: Frame;
  judged: JudgedMove[];
}

export interface NextEndgameRequest {
  game: string;
  progress: string | null;
  theme?: string;
}

export interface NextEndgame {
  id: string;
  level: number;
  solved: number;
  count: number;
}

export interface EndgameRequest {
  game: string;
  progress: string | null;
  line: string[];
  move: string | null;
  id: string;
  hinted?: boolean;
  resume?: boolean;
}

export interface EndgameResponse {
  status: "open" | "accepted" | "solved" | "rejected";
  goal: string;
  says: string;
  coach: string;
  frames: Frame[];
  line: string[];
  hint: string | null;
  parts: Part[];
  advice: Hint | null;
  title: string;
  lead: string;
  link: string | null;
  level: number | null;
  theme: string;
  solved: number;
  progress: string;
}

export interface ListedEndgame {
  id: string;
  state: "new" | "begun" | "missed" | "solved" | "clean";
}

export interface EndgameLevel {
  solved: number;
  endgames: ListedEndgame[];
  level: number;
}

export interface EndgameGroup {
  solved: number;
  endgames: ListedEndgame[];
}

export interface EndgameTheme {
  name: string;
  title: string;
}

export interface EndgamePage {
  level: number;
  levels: EndgameLevel[];
  own: EndgameGroup;
  unfinished: ListedEndgame[];
  themes: EndgameTheme[];
}

export interface Now {
  date: string;
  at: number;
}

export interface EndgameDay {
  steps: string;
  moves: string;
  solved?: boolean;
  late?: boolean;
}

export interface DailyEndgameRequest {
  line: string[];
  move: string | null;
  game: string;
  day: number;
  now: Now;
  saved: EndgameDay | null;
  shown?: boolean;
  site: string;
}

export interface DailyEndgameResponse {
  status: "open" | "accepted" | "solved" | "rejected";
  goal: string;
  says: string;
  coach: string;
  frames: Frame[];
  line: string[];
  hint: string | null;
  parts: Part[];
  advice: Hint | null;
  level: number;
  lead: string;
  marks: string;
  result: string;
  share: Record<"squares" | "round", string>;
  saved: EndgameDay | null;
}

export interface MergeEndgamesRequest {
  ours: string | null;
  theirs: string;
}

export interface MergedEndgames {
  progress: string | null;
}

export interface LinksRequest {
  saved: string;
  now: Now;
}

export interface ScoreToBeat {
  outcome: "win" | "loss" | "draw";
  points: number[];
  helped: boolean;
  attempt: number;
}

export interface Links {
  deal: string;
  game: string | null;
  warning: string;
  score: ScoreToBeat | null;
  sentences: Record<"deal" | "game", string>;
}

export interface FollowRequest {
  code: string;
  name?: string;
}

export interface LinkStartRequest {
  game: string;
  variant: string;
  rules?: Record<string, unknown>;
  name: string;
  seed?: number;
}

export interface LinkGame {
  saved: string;
  frame: Frame;
  can_undo: boolean;
  can_review: boolean;
  note: string;
  tally: LadderResult | null;
  summary: Summary;
  day: number | null;
  line: string;
  winning_back: boolean;
  id: string;
  code: string;
  sentence: string;
  before: Frame | null;
}

export interface LinkPlayRequest {
  saved: string;
  move?: string;
  resign?: boolean;
}

export interface LinkPeekRequest {
  code: string;
}

export interface LinkPeek {
  game: string;
  variant: string;
  rules?: Record<string, unknown>;
  id: string;
  sender: string;
  receiver: string;
  ply: number;
  over: boolean;
}

export interface LinkJoinRequest {
  code: string;
  role: "receiver" | "sender";
  name: string;
}

export interface LinkReceiveRequest {
  code: string;
  saved: string;
}

export interface LinkReceipt {
  verdict: "new" | "moved_elsewhere" | "same" | "own" | "old" | "rewritten";
  message: string;
  game: LinkGame;
}

export interface Draft {
  game: string;
  variant: string;
  rules: Record<string, unknown>;
}

export interface SharedRules {
  code: string;
  file: Download;
}

export interface FollowRulesRequest {
  code: string;
}

export interface OpenedRules {
  game: string;
  variant: string;
  rules: Record<string, unknown>;
  changes: RuleChange[];
}

export interface OpenRulesRequest {
  base64: string;
  deflated?: boolean;
  game: string;
  variant: string;
}

export interface TrialRequest {
  game: string;
  variant: string;
  rules: Record<string, unknown>;
  seed: number;
  sums?: Record<string, number[]>;
}

export interface TrialFinding {
  title: string;
  old: string;
  new: string;
  change: string;
  clear: boolean;
}

export interface Trial {
  sums: Record<string, number[]>;
  deals: number;
  player: string;
  fairness: string;
  verdict: string;
  findings: TrialFinding[];
}

export interface LessonRequest {
  game: string;
  number: number;
  move: string | null;
}

export interface LessonResponse {
  frame: Frame;
  title: string;
  count: number;
  text: string;
  passed: boolean | null;
  solution: string;
}

export interface LearnRequest {
  line: string[];
  move: string | null;
  game: string;
  lesson: number | null;
}

export interface ExerciseResponse {
  status: "open" | "accepted" | "solved" | "rejected";
  goal: string;
  says: string;
  coach: string;
  frames: Frame[];
  line: string[];
  hint: string | null;
}

export interface Step {
  ply: number;
  move: string | null;
}

export interface DailyRequest {
  game: string;
  day: number;
  saved: string | null;
  line?: string;
  now: Now;
  site: string;
  step?: Step;
}

export interface DailyResult {
  line: string;
  heading: string;
  verdict: string;
  remark: string;
  standing: string;
  won_back: string;
  next_goal: string | null;
  texts: Record<"squares" | "round", string>;
  counts: boolean;
  par_explained: string;
  best_line_explained: string;
  best_margin: number;
  gold_proved: boolean;
}

export interface Intro {
  goal: string;
  hard: string;
}

export interface DailyResponse {
  saved: string;
  frame: Frame;
  note: string;
  result: DailyResult | null;
  stale: boolean;
  summary: Summary;
  intro: Intro | null;
}

export interface PracticeRequest {
  game: string;
  day: number;
  saved: string | null;
  line?: string;
  ply?: number;
}

export interface TryRequest {
  game: string;
  day: number;
  saved: string | null;
  now?: Now;
  session: string;
  site: string;
}

export interface TryResponse {
  saved: string;
  game: SessionResponse;
  note: string;
  result: DailyResult | null;
}

export interface EventRequest {
  game: string;
  day: number;
  saved: string | null;
  now?: Now;
}

export interface EntryResponse {
  saved: string;
}

export interface LineRequest {
  game: string;
  day: number;
  saved: string | null;
  now?: Now;
  line: string;
}

export interface LineResponse {
  saved: string;
  frames: Frame[];
  note: string;
  about: string;
}

export interface TryOfDay {
  game: string;
  day: number;
  saved: string | null;
  line?: string;
}

export interface Outlook {
  state: "known" | "unknown" | "lost";
  says: string;
  win: string | null;
}

export interface DayRequest {
  game: string;
  day: number;
  saved: string | null;
}

export interface HomeRequest {
  now: Now;
  saves: Record<string, string>;
  endgames?: Record<string, Record<string, EndgameDay>>;
  backed_up: number;
}

export interface DayMark {
  day: number;
  status: "new" | "begun" | "done";
  medal: "bronze" | "silver" | "gold" | null;
  first_try: boolean;
  helped: boolean;
  line: string;
  label: string;
}

export interface PuzzleOffer {
  kind: "endgame" | "daily" | "win_back";
  day: number;
  title: string;
  detail: string;
}

export interface Card {
  game: string;
  day: number;
  daily: DayMark;
  endgame: "new" | "begun" | "done" | null;
  puzzles_left: PuzzleOffer[];
}

export interface HomeView {
  cards: Card[];
  streak: number;
  message: string;
  suggest_backup: boolean;
}

export interface DailyRecord {
  opponent: string;
  won: number;
  drawn: number;
  lost: number;
}

export interface HomeViews {
  views: Record<string, HomeView>;
  unreadable: Record<string, string>;
  records: Record<string, DailyRecord>;
}

export interface DaysRequest {
  now: Now;
  saves: Record<string, string>;
  endgames?: Record<string, Record<string, EndgameDay>>;
  game: string;
}

export interface Day {
  day: number;
  status: "new" | "begun" | "done";
  medal: "bronze" | "silver" | "gold" | null;
  first_try: boolean;
  helped: boolean;
  line: string;
  label: string;
  date: number;
  archive: boolean;
  counts: boolean;
  hard: boolean;
}

export interface Month {
  title: string;
  blanks: number;
  days: Day[];
}

export interface MedalCount {
  medal: "bronze" | "silver" | "gold";
  count: number;
  first_try: number;
  helped: number;
}

export interface Days {
  played: number;
  won: number;
  streak: number;
  best_streak: number;
  months: Month[];
  medals: MedalCount[];
}

export interface PackRequest {
  saves: Record<string, string>;
  now: Now;
}

export interface Backup {
  file: Download;
  code: string;
  day: number;
}

export interface Upload {
  base64: string;
  deflated?: boolean;
}

export interface Saves {
  saves: Record<string, string>;
}

export interface MergeConflict {
  ours: string;
  theirs: string;
}

export interface MergeRequest {
  clashes: Record<string, MergeConflict>;
}

export interface SummariesRequest {
  saves: Record<string, string>;
}

export interface Summaries {
  summaries: Record<string, Summary>;
  sessions: Record<string, string>;
}

export interface DailyPair {
  ours: string | null;
  theirs: string;
}

export interface MergeDailiesRequest {
  pairs: Record<string, DailyPair>;
}

export interface MergedDaily {
  text: string | null;
  why: string;
  change: "added" | "updated" | "same" | "unreadable";
  added: number;
  games: string[];
}

export interface MergedDailies {
  merged: Record<string, MergedDaily>;
}

export interface Requests {
  start: { request: StartRequest; response: SessionResponse };
  look: { request: SessionRequest; response: SessionResponse };
  reveal: { request: SessionRequest; response: SessionResponse };
  play: { request: PlayRequest; response: SessionResponse };
  reply: { request: SessionRequest; response: SessionResponse };
  undo: { request: SessionRequest; response: SessionResponse };
  note_help: { request: HelpRequest; response: SessionResponse };
  rematch: { request: SessionRequest; response: SessionResponse };
  download: { request: SessionRequest; response: Download };
  open: { request: OpenRequest; response: OpenResponse };
  restart: { request: SessionRequest; response: SessionResponse };
  review: { request: SessionRequest; response: Review };
  judge: { request: PlyRequest; response: JudgedMove };
  hint: { request: OutlookRequest; response: Hint };
  explain: { request: ExplainRequest; response: Explained };
  retry: { request: RetryRequest; response: Retried };
  sum_up: { request: SumUpRequest; response: SummedUp };
  next_endgame: { request: NextEndgameRequest; response: NextEndgame };
  endgame: { request: EndgameRequest; response: EndgameResponse };
  endgame_page: { request: NextEndgameRequest; response: EndgamePage };
  daily_endgame: { request: DailyEndgameRequest; response: DailyEndgameResponse };
  merge_endgames: { request: MergeEndgamesRequest; response: MergedEndgames };
  try_from: { request: PlyRequest; response: SessionResponse };
  links: { request: LinksRequest; response: Links };
  follow: { request: FollowRequest; response: SessionResponse };
  link_start: { request: LinkStartRequest; response: LinkGame };
  link_play: { request: LinkPlayRequest; response: LinkGame };
  link_rematch: { request: SessionRequest; response: LinkGame };
  link_peek: { request: LinkPeekRequest; response: LinkPeek };
  link_join: { request: LinkJoinRequest; response: LinkGame };
  link_receive: { request: LinkReceiveRequest; response: LinkReceipt };
  share_rules: { request: Draft; response: SharedRules };
  follow_rules: { request: FollowRulesRequest; response: OpenedRules };
  open_rules: { request: OpenRulesRequest; response: OpenedRules };
  try_rules: { request: TrialRequest; response: Trial };
  lesson: { request: LessonRequest; response: LessonResponse };
  learn: { request: LearnRequest; response: ExerciseResponse };
  daily: { request: DailyRequest; response: DailyResponse };
  daily_practice: { request: PracticeRequest; response: SessionResponse };
  daily_try: { request: TryRequest; response: TryResponse };
  daily_helped: { request: EventRequest; response: EntryResponse };
  daily_line: { request: LineRequest; response: LineResponse };
  daily_rewind: { request: TryOfDay; response: SessionResponse };
  daily_outlook: { request: OutlookRequest; response: Outlook };
  daily_played: { request: TryOfDay; response: SessionResponse };
  daily_par: { request: DayRequest; response: SessionResponse };
  home: { request: HomeRequest; response: HomeViews };
  days: { request: DaysRequest; response: Days };
  pack: { request: PackRequest; response: Backup };
  unpack: { request: Upload; response: Saves };
  merge: { request: MergeRequest; response: Saves };
  summaries: { request: SummariesRequest; response: Summaries };
  merge_dailies: { request: MergeDailiesRequest; response: MergedDailies };
}
