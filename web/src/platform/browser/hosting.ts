/** False on an exported site, which has no server and is marked by this meta tag. */
export const hasServer: boolean = !document.querySelector(
  'meta[name="stonetable-site"][content="worker"]',
);

/** The address to put in links for other people: the one given to `export --url`, or this page's. */
export function siteAddress(): string {
  const published = document.querySelector<HTMLMetaElement>('meta[property="og:url"]');
  return published?.content ?? location.origin + location.pathname;
}
