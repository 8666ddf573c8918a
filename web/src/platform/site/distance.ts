// Tells whether the server is on this machine, where its native Python beats the tab's.

const LOOPBACK = /^(127(\.\d+){3}|\[::1\]|0\.0\.0\.0|(.+\.)?localhost)$/;
/** A loopback address is a tunnel to somewhere else if every round trip takes this many ms. */
const FAR = 40;
const SAMPLES = 5;

/** Returns a function that gives the answer so far. */
export function watchDistance(): () => boolean {
  if (!LOOPBACK.test(location.hostname)) return () => false;
  const trips: number[] = [];
  const observer = new PerformanceObserver((list) => {
    for (const entry of list.getEntries() as PerformanceResourceTiming[]) {
      const [server] = entry.serverTiming ?? [];
      if (server && entry.name.includes("/api/table/"))
        trips.push(entry.responseStart - entry.requestStart - server.duration);
    }
    if (trips.length >= SAMPLES) observer.disconnect();
  });
  observer.observe({ type: "resource" });
  return () => trips.length < SAMPLES || Math.min(...trips) < FAR;
}
