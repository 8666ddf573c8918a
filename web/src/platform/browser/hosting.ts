/** False on an exported site, which has no server and is marked by this meta tag. */
export const hasServer: boolean = !document.querySelector('meta[name="stonetable-site"]');
