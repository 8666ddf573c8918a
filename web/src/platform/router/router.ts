// Screens are named in the address's fragment, so the site works from any folder of any host.

import { signal } from "@preact/signals";

const parse = () => location.hash.replace(/^#\/?/, "").split("/");

export const route = signal(parse());
addEventListener("hashchange", () => {
  route.value = parse();
});

export function href(...parts: (string | number)[]): string {
  return `#/${parts.join("/")}`;
}

export function go(...parts: (string | number)[]): void {
  location.hash = href(...parts);
}
