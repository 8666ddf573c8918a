// All that only an exported site does. No screen knows of it.

import { signal } from "@preact/signals";
import { render } from "preact";
import { type Carried, carryBy } from "../api/transport";
import { keepOffline } from "../offline/updates";
import { Python } from "../pyodide/python";
import { route } from "../router/router";
import { readSite } from "./manifest";
import { Progress } from "./Progress";
import { Openings, type Wish } from "./precomputed";
import { Memory } from "./resumeCache";

export function startSite(): void {
  const site = readSite();
  const python = new Python(new URL(site.python, location.href).href, site.sizes);
  const openings = new Openings(site);
  const memory = new Memory(site.python);
  const moveKept = signal(false);
  const ready = new Promise<void>((resolve) =>
    python.stage.subscribe((stage) => {
      if (stage !== "ready") return;
      moveKept.value = false;
      resolve();
    }),
  );

  // A table that has been left heeds no answer.
  route.subscribe(() => {
    moveKept.value = false;
  });

  async function carry(name: string, wish: Wish): Promise<Carried> {
    if (python.stage.peek() !== "ready") {
      const answer =
        memory.recall(name, wish) ?? (await Promise.race([ready, openings.find(name, wish)]));
      if (answer) return { granted: true, answer };
      if (wish.move ?? wish.step?.move) moveKept.value = python.stage.peek() !== "ready";
    }
    return python.carry(name, JSON.stringify(wish));
  }
  carryBy(async (name, wish) => {
    const carried = await carry(name, wish);
    memory.note(name, wish, carried.answer);
    return carried;
  });

  python.start();
  addEventListener("online", () => python.stage.value === "unfetched" && python.start());
  render(
    <Progress python={python} moveKept={moveKept} />,
    document.body.appendChild(document.createElement("aside")),
  );
  keepOffline(ready);
}
