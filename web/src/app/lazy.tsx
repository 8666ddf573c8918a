// Screens that are fetched when they are first shown, which keeps the first visit small.

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Failure } from "../ui/Failure";
import { Page } from "../ui/Page";

/** Grows each time that a screen's code arrives. */
export const screensLoaded = signal(0);

// A browser remembers a failed import until the page is loaded again.
const UNREACHABLE = {
  message: "This screen could not be loaded. Check your connection. Your games are safe.",
  retry: () => location.reload(),
};

/** The component that a module exports as `name`. It draws nothing until the module has loaded. */
export function lazy<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  const loaded = signal<ComponentType | undefined>(undefined);
  async function fetchScreen() {
    loaded.value = (await load())[name] as ComponentType;
    screensLoaded.value++;
  }
  function Lazy(props: object) {
    const [failed, setFailed] = useState(false);
    useEffect(() => {
      if (!loaded.peek()) fetchScreen().catch(() => setFailed(true));
    }, []);
    const Screen = loaded.value;
    if (Screen) return <Screen {...props} />;
    return failed ? (
      <Page title="No connection">
        <Failure error={UNREACHABLE} class="card padded stack" />
      </Page>
    ) : null;
  }
  return Lazy as Module[Name];
}
