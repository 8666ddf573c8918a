import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { amendAddress, cameFrom, pushAddress } from "../../platform/router/router";
import { type Destination, parseRoute } from "../../platform/router/routes";

/** What was wrong with a move, a try at it, the better move, and the advice for its player. */
const STEPS = ["why", "try", "better", "advice"] as const;

/** What a review shows. Its address holds the same. */
export interface Place {
  /** Undefined until the coach has chosen where to open. */
  ply?: number;
  /** Undefined while stepping through the whole game. */
  step?: (typeof STEPS)[number];
}

export interface Navigation {
  /** For a step that the player takes. Back undoes it. */
  goTo(place: Place): void;
  /** For a change that Back should skip, such as the next move of a replay. */
  settleAt(place: Place): void;
}

/** The place that a review shows, kept in step with the address and with Back and Forward. */
export function usePlace(
  game: string,
  id: string,
  start: { ply: string; step?: string },
  autoplay: boolean,
): [Place, Navigation] {
  const [place, setPlace] = useState(() => placeAt(start.ply || (autoplay ? "0" : ""), start.step));
  const name = autoplay ? "watch" : "review";
  // A step of a replay can fall between a change of address and the change of screen.
  const isHere = () => location.hash.includes(`${name}/${game}/${id}`);
  const address = ({ ply, step }: Place): Destination =>
    autoplay ? ["watch", game, id, ply] : ["review", game, id, ply, ply === undefined ? "" : step];

  const goingBack = useRef(false);
  useLayoutEffect(() => {
    function follow() {
      goingBack.current = false;
      const route = parseRoute(location.hash);
      if (isHere() && route.name === "review")
        setPlace(placeAt(route.params.ply, route.params.step));
    }
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  function settleAt(next: Place) {
    if (isHere()) amendAddress(...address(next));
    setPlace(next);
  }
  function goTo(next: Place) {
    if (goingBack.current) return;
    // Stepping to and fro must not pile up entries for Back to go through.
    goingBack.current = cameFrom(...address(next));
    if (goingBack.current) return history.back();
    pushAddress(...address(next));
    setPlace(next);
  }
  return [place, { goTo, settleAt }];
}

function placeAt(ply: string, step = ""): Place {
  if (!/^\d{1,9}$/.test(ply)) return { step: "why" };
  return { ply: Number(ply), step: STEPS.find((each) => each === step) };
}
