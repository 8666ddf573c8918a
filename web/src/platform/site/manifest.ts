// The description of its files that `stonetable export` or `serve` embeds in the page.

export interface SiteManifest {
  /** A hash of the whole site. */
  version: string;
  /**
   * The folder that holds Pyodide and our Python code, and the size in bytes of each file in it.
   */
  python: string;
  sizes: Record<string, number>;
}

export interface ExportManifest extends SiteManifest {
  /** The folder of precomputed responses, and the first and last dates that they cover. */
  precomputed: string;
  from: string;
  until: string;
}

/** Undefined under Vite's development server, whose page has none. */
export function readManifest(): SiteManifest | undefined {
  const meta = document.querySelector<HTMLElement>('meta[name="stonetable-site"]');
  return meta ? JSON.parse(meta.dataset.site ?? "") : undefined;
}
