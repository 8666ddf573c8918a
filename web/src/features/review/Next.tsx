import { useEffect, useRef, useState } from "preact/hooks";
import { report } from "../../platform/browser/notices";
import { Button } from "../../ui/Button";
import type { Analysis } from "./analysis";
import type { Navigation, Place } from "./place";

interface Props extends Pick<Navigation, "goTo"> {
  analysis: Analysis;
  ply: number;
  gold?: boolean;
}

/** The place after the move at `ply`: the next of `plies`, or the closing advice after the last. */
export function placeAfter(ply: number, plies: number[]): Place {
  const next = plies.includes(ply) ? plies[plies.indexOf(ply) + 1] : undefined;
  return next === undefined ? { ply, step: "advice" } : { ply: next, step: "why" };
}

/** Leads on through the review. It may have to wait for the rest of the game to be judged. */
export function Next({ analysis, ply, goTo, gold = true }: Props) {
  const [waiting, setWaiting] = useState(false);
  const current = useRef<number | undefined>(undefined);
  useEffect(() => {
    current.current = ply;
    return () => {
      current.current = undefined;
    };
  }, [ply]);

  async function goOn() {
    setWaiting(true);
    const wanted = () => current.current === ply;
    const summary = await analysis.sumUp(ply, wanted).catch(report);
    setWaiting(false);
    if (summary && wanted()) goTo(placeAfter(ply, summary.plies));
  }
  const known = analysis.summaryFor(ply);
  const isLast = known && placeAfter(ply, known.plies).step === "advice";
  return (
    <Button gold={gold} action="next" onClick={waiting ? undefined : goOn}>
      {waiting ? "Looking…" : isLast ? "Sum up" : "Next"}
    </Button>
  );
}
