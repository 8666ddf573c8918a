// Checked by tsc and never run: each of these calls must be a type error.

import { href } from "./routes";

// @ts-expect-error: no such route.
href("nowhere");
// @ts-expect-error: the game is missing.
href("play");
// @ts-expect-error: a required parameter cannot be undefined.
href("join", "room", undefined);
// @ts-expect-error: one parameter too many.
href("rules", "coterie");
