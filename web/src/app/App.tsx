import { useLayoutEffect } from "preact/hooks";
import { restoreScroll } from "../platform/router/restore";
import { currentVisit, route } from "../platform/router/router";
import { Glazes } from "../play/board/Glazes";
import { PageNotices } from "../ui/Notices";
import { RequestStatus } from "../ui/RequestStatus";
import { openSheets } from "../ui/Sheet";
import { screensLoaded } from "./lazy";
import { screenFor } from "./screens";

export function App() {
  const visit = currentVisit();
  useLayoutEffect(restoreScroll, [visit]);
  useLayoutEffect(() => {
    // Focus the heading, so that a screen reader announces the new screen.
    const heading = document.querySelector<HTMLElement>("h1");
    heading?.focus({ preventScroll: true });
    const title = heading?.textContent;
    document.title = title && title !== "Stonetable" ? `${title} · Stonetable` : "Stonetable";
  }, [visit, screensLoaded.value]);
  return (
    <>
      <Glazes />
      <div key={visit}>{screenFor(route.value)}</div>
      <PageNotices inSheet={openSheets.value > 0} />
      <RequestStatus />
    </>
  );
}
