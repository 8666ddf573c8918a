import { findGame } from "../../games";
import { parseRoute, pathIn, type Route } from "../../platform/router/routes";

/** A message is cut to this length before it is searched. The longest link is a quarter of it. */
const MAX_LENGTH = 20_000;

export interface FoundLink {
  href: string;
  /** Set if it opens at another site, because it names a room on that site's server. */
  host?: string;
}

const namesRoom = (route: Route) =>
  ["join", "seat", "table"].includes(route.name) ||
  (route.name === "watch" && !findGame(route.params.gameOrRoom));

/** The first of our links in a pasted message. `ownAddresses` are those of this site. */
export function findLink(message: string, ownAddresses: string[]): FoundLink | undefined {
  for (const word of message.slice(0, MAX_LENGTH).split(/\s+/)) {
    const [before = "", fragment] = word.replace(/%2F/gi, "/").split(/#|%23/);
    const route = parseRoute(fragment ?? "");
    if (route.name === "home") continue;
    const href = `#/${pathIn(fragment ?? "")}`;
    const site = before.slice(Math.max(0, before.search(/https?:\/\//)));
    if (!namesRoom(route) || !/^https?:/.test(site) || !URL.canParse(site)) return { href };
    const { host } = new URL(site);
    const isOwn = ownAddresses.some((address) => new URL(address).host === host);
    return isOwn ? { href } : { href: site + href, host };
  }
  return undefined;
}
