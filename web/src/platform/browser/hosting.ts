/** A Stonetable server is behind this page. An exported site has none, and says so in its head. */
export const hasServer: boolean = !document.querySelector('meta[name="stonetable-carrier"]');
