import { useLayoutEffect } from "preact/hooks";
import { route } from "../platform/router/router";
import { Glazes } from "../play/board/Glazes";
import { Notices } from "../ui/Notices";
import { RequestStatus } from "../ui/RequestStatus";
import { openSheets } from "../ui/Sheet";
import { screensLoaded } from "./lazy";
import { screenFor } from "./screens";

export function App() {
  const address = JSON.stringify(route.value);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // Focus the heading, so that a screen reader announces the new screen.
    const heading = document.querySelector<HTMLElement>("h1");
    heading?.focus({ preventScroll: true });
    const title = heading?.textContent;
    document.title = title && title !== "Stonetable" ? `${title} · Stonetable` : "Stonetable";
  }, [address, screensLoaded.value]);
  return (
    <>
      <Glazes />
      <div key={address}>{screenFor(route.value)}</div>
      {openSheets.value === 0 && <Notices />}
      <RequestStatus />
    </>
  );
}
