import { useState } from "preact/hooks";
import type { FrameOf, Side } from "../../../play/board/gameUi";
import { Sheet } from "../../../ui/Sheet";
import type { BulwarkScene } from "../model/scene.gen";
import { Glyph } from "./Crystal";
import { Tablet } from "./Tablet";
import "./reserve.css";

const SIDES = ["jade", "garnet"] as const;

/** Shows how many units each side has left, and opens a list of them with their tablets. */
export function Reserve({ frame }: { frame: FrameOf<BulwarkScene> }) {
  const [open, setOpen] = useState(false);
  const { reserves } = frame.scene;
  return (
    <>
      <button type="button" class="button reserve-button" onClick={() => setOpen(true)}>
        Reserve
        {SIDES.map((side) => (
          <span key={side} class={side}>
            <span class="unseen">, {frame.players[side].name}</span>{" "}
            <span class="score">{reserves[side].length}</span>
          </span>
        ))}
      </button>
      {open && (
        <Sheet title="Reserve" onClose={() => setOpen(false)}>
          <Lists frame={frame} />
        </Sheet>
      )}
    </>
  );
}

function Lists({ frame }: { frame: FrameOf<BulwarkScene> }) {
  const { reserves, tablets } = frame.scene;
  const [shown, setShown] = useState<{ side: Side; unit?: string }>({
    side: "garnet",
    unit: reserves.garnet[0],
  });
  const tablet = tablets[shown.unit ?? ""];
  return (
    <>
      <div class="reserve-tablet">
        {tablet && <Tablet tablet={tablet} side={shown.side} />}
        <p>
          <span aria-live="polite">{tablet?.label}</span>
          <small>A reserve is the hand and the deck together.</small>
        </p>
      </div>
      <div class="reserve-lists">
        {SIDES.map((side) => (
          <section key={side}>
            <h3>
              {frame.players[side].name}: {reserves[side].length} left
            </h3>
            <ul>
              {reserves[side].map((unit, index) => (
                <li key={index}>
                  <button
                    type="button"
                    aria-pressed={side === shown.side && unit === shown.unit}
                    onClick={() => setShown({ side, unit })}
                  >
                    <Glyph unit={unit} side={side} />
                    {unit}
                  </button>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
