// The description of its files that `stonetable export` embeds in the page.

export interface SiteManifest {
  /**
   * The folder that holds Pyodide and our Python code, and the size in bytes of each file in it.
   */
  python: string;
  sizes: Record<string, number>;
  /** The folder of precomputed responses, and the first and last dates that they cover. */
  precomputed: string;
  from: string;
  until: string;
}

export function readManifest(): SiteManifest {
  const meta = document.querySelector<HTMLElement>('meta[name="stonetable-site"]');
  return JSON.parse(meta?.dataset.site ?? "");
}
