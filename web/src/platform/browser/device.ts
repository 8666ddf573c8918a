/**
 * Whether this is an iPhone or an iPad, in any browser. An iPad calls itself a Mac, and only its
 * touch screen gives it away. A worker is not told about that, so only the page can call this.
 */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

/** Safari on a Mac. Every other browser there names itself, and most name Safari as well. */
export const isMacSafari = (): boolean =>
  /Macintosh.*Safari/.test(navigator.userAgent) &&
  !/Chrom|Firefox/.test(navigator.userAgent) &&
  !isIos();

export const isFirefox = (): boolean => navigator.userAgent.includes("Firefox/");

/** Whether the site was opened from an icon on the Home Screen of iOS, or in a Mac's Dock. */
export const isOnHomeScreen = (): boolean =>
  (navigator as { standalone?: boolean }).standalone === true ||
  matchMedia("(display-mode: standalone)").matches;
