// All that only an exported site does. No screen knows of it.

import { signal } from "@preact/signals";
import { render } from "preact";
import { type Carrier, carryBy } from "../link/carrier";
import { Openings } from "./openings";
import { Progress } from "./Progress";
import { Python } from "./python";
import { readSite } from "./site";
import { keepOffline } from "./updates";

export function startSite(): void {
  const site = readSite();
  const python = new Python(new URL(site.python, location.href).href, site.sizes);
  const openings = new Openings(site);
  const moveKept = signal(false);
  const ready = new Promise<void>((resolve) =>
    python.stage.subscribe((stage) => {
      if (stage !== "ready") return;
      moveKept.value = false;
      resolve();
    }),
  );

  const carrier: Carrier = async (name, wish) => {
    if (python.stage.peek() !== "ready") {
      const answer = await Promise.race([ready, openings.find(name, wish)]);
      if (answer) return { granted: true, answer };
      const { move, step } = wish as { move?: string; step?: { move?: string } };
      if (move ?? step?.move) moveKept.value = true;
    }
    return python.carry(name, JSON.stringify(wish));
  };
  carryBy(carrier);

  python.start();
  addEventListener("online", () => python.stage.value === "unfetched" && python.start());
  render(
    <Progress python={python} moveKept={moveKept} />,
    document.body.appendChild(document.createElement("aside")),
  );
  keepOffline(ready);
}
