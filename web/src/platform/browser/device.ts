/**
 * Whether this is an iPhone or an iPad, in any browser. An iPad calls itself a Mac, and only its
 * touch screen gives it away. A worker is not told about that, so only the page can call this.
 */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

export const isFirefox = (): boolean => navigator.userAgent.includes("Firefox/");

/** Whether the site was opened from an icon on the Home Screen of iOS. */
export const isOnHomeScreen = (): boolean =>
  (navigator as { standalone?: boolean }).standalone === true;
