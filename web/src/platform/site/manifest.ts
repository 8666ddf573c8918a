// What `export` tells the page about the files that it wrote.

export interface SiteManifest {
  /** The folder of Pyodide and our Python, and the length of each file in it. */
  python: string;
  sizes: Record<string, number>;
  /** The folder of the openings, and the first and last dates that have any. */
  openings: string;
  from: string;
  until: string;
}

export function readManifest(): SiteManifest {
  const meta = document.querySelector<HTMLElement>('meta[name="stonetable-carrier"]');
  return JSON.parse(meta?.dataset.site ?? "");
}
