/** A Stonetable server is behind this page. An exported site has none, and says so in its head. */
export const served: boolean = !document.querySelector('meta[name="stonetable-carrier"]');
