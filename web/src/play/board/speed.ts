import { createContext } from "preact";

/** How many times faster than usual a board animates its frame. Infinity ends it at once. */
export const Speed = createContext(1);
