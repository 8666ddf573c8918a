// The version of the site that this page belongs to. Requests name it, so that a server which has
// been upgraded never answers an older page.

let edition: string | undefined;
let onOutdated = () => {};

/** Until this is called, as on an exported site, requests name no edition. */
export function setEdition(version: string, outdated: () => void): void {
  [edition, onOutdated] = [version, outdated];
}

export const currentEdition = (): string | undefined => edition;

export const editionHeaders = (): Record<string, string> =>
  edition ? { "Stonetable-Edition": edition } : {};

/** The address of a file that has no hash in its name, in a form that may be cached for good. */
export const ofThisEdition = (path: string): string =>
  edition ? `${path}?edition=${edition}` : path;

export const reportOutdated = (): void => onOutdated();
