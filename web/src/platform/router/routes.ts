// Every `#/` address. To add one, list it here and give it a screen in `app/screens.tsx`.

/**
 * Each route's name, which is the first segment of its address, and the parameters that follow.
 * A trailing "?" marks a parameter as optional. Released addresses must keep working.
 */
const ROUTES = {
  home: [],
  rules: [],
  saves: [],
  ladder: ["game"],
  /** An older address for the ladder. */
  new: ["game"],
  games: [],
  /** With no id, this and the next three lead to the latest game of their kind. */
  play: ["game", "id?"],
  practice: ["game"],
  /** With a `step`, it tells the story of the move at `ply`. Without, it steps through the game. */
  review: ["game", "id?", "ply?", "step?"],
  /** A game's name replays one of its games. Anything else is the id of an online room. */
  watch: ["gameOrRoom", "id?", "ply?"],
  /** With `line`, the moves of a later try, it shows the result of that try. */
  daily: ["game", "day?", "line?"],
  days: ["game"],
  /** A shared daily. It leads to the day, or someone new to the guided path. */
  day: ["game", "day", "score?"],
  replay: ["game", "day"],
  /** Rewinds a lost try: the one with the moves `line`, or else the day's latest. */
  winback: ["game", "day", "line?"],
  /** `line` is "best", "par", or the moves of one of the player's tries. */
  line: ["game", "day", "line", "ply?"],
  learn: ["game", "lesson?"],
  /**
   * `id` is a number, or names a mistake from someone's game. It is "all" or "theme" for the list,
   * and "next" or absent for the one that suits the player next.
   */
  endgames: ["game", "id?", "theme?"],
  /** A day's endgame. */
  endgame: ["game", "day?"],
  /** A shared deal or game. Here and in `day`, `score` is the sender's name and result. */
  link: ["code", "score?"],
  /** A move in a game by link. */
  move: ["code"],
  /** `code` holds house rules that someone has sent. */
  workshop: ["game?", "code?"],
  // The rest are for online play. Secrets are safe in a fragment, which is sent to no server.
  invite: ["game?"],
  join: ["room", "invitation"],
  seat: ["room", "token"],
  table: ["room"],
} as const satisfies Record<string, readonly string[]>;

export type RouteName = keyof typeof ROUTES;

/** A route's parameters by name. One that the address leaves out is the empty string. */
export type Params<Name extends RouteName> = {
  [Key in (typeof ROUTES)[Name][number] as Key extends `${infer Bare}?` ? Bare : Key]: string;
};

export type Route<Name extends RouteName = RouteName> = {
  [Each in Name]: { name: Each; params: Params<Each> };
}[Name];

type Segment = string | number;

type Segments<Keys> = Keys extends readonly [infer First, ...infer Rest]
  ? First extends `${string}?`
    ? [Segment?, ...Partial<Segments<Rest>>]
    : [Segment, ...Segments<Rest>]
  : [];

/** A route's name, and then its parameters in the table's order. */
export type Destination = {
  [Name in RouteName]: [Name, ...Segments<(typeof ROUTES)[Name]>];
}[RouteName];

/** For example, `href("daily", "coterie", 12)` is `#/daily/coterie/12`. */
export function href(...[name, ...segments]: Destination): string {
  if (name === "home") return "#/";
  return `#/${[name, ...segments].join("/").replace(/\/+$/, "")}`;
}

/**
 * A fragment's segments, without what a message or a chat app has put after them, such as a full
 * stop, a bracket or "?fbclid=".
 */
export function pathIn(fragment: string): string {
  return /^#?\/?([\w./-]*[\w-])/.exec(fragment)?.[1] ?? "";
}

/** The route for a URL's fragment. An unknown name gives home, and extra segments are ignored. */
export function parseRoute(fragment: string): Route {
  const [name = "", ...segments] = pathIn(fragment).split("/");
  if (!Object.hasOwn(ROUTES, name)) return { name: "home", params: {} };
  const keys: readonly string[] = ROUTES[name as RouteName];
  const params = keys.map((key, index) => [key.replace("?", ""), segments[index] ?? ""]);
  return { name, params: Object.fromEntries(params) } as Route;
}
