import type { CSSProperties } from "preact";
import { useRef } from "preact/hooks";
import { type FrameOf, otherSide } from "../../../play/board/gameUi";
import { IconButton } from "../../../ui/Icon";
import { Glyph } from "../components/Crystal";
import { Tablet } from "../components/Tablet";
import type { BulwarkScene } from "../model/scene.gen";
import type { ReserveState } from "./useReserve";
import "./reserve.css";

const SIDES = ["jade", "garnet"] as const;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

interface Props {
  frame: FrameOf<BulwarkScene>;
  state: ReserveState;
  style?: CSSProperties;
}

/** The units that one side has left. Pressing one shows its tablet, and marks what it could break. */
export function Reserve({ frame, state, style }: Props) {
  const { side, pressed, press } = state;
  const { reserves, tablets } = frame.scene;
  const tablet = tablets[reserves[side][pressed ?? -1] ?? ""];
  const cells = Object.keys(state.threats);
  const list = useRef<HTMLDivElement>(null);
  const buttons = () => [...(list.current?.querySelectorAll("button") ?? [])];

  // The list is one tab stop, and the arrow keys move within it.
  function onKeyDown(event: KeyboardEvent, place: number) {
    const step = STEPS[event.key];
    if (step) buttons()[place + step]?.focus();
    else if (event.key === "Escape" && tablet) press();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <fieldset class="reserve" style={style} aria-label={`Units left: ${frame.players[side].name}`}>
      <button type="button" class="reserve-button" onClick={state.changeSide}>
        Reserve
        {SIDES.map((each) => (
          <span key={each} class={each} data-listed={each === side}>
            <span class="unseen">, {frame.players[each].name}</span>{" "}
            <span class="score">{reserves[each].length}</span>
          </span>
        ))}
        <span class="unseen">. Switch to {frame.players[otherSide(side)].name}</span>
      </button>
      <div class="reserve-lists" ref={list} key={side}>
        {reserves[side].map((unit, place) => (
          <button
            key={place}
            type="button"
            title={unit}
            tabIndex={place === (pressed ?? 0) ? 0 : -1}
            data-reserve={unit}
            data-dangerous={state.dangerous.has(place)}
            aria-label={unit}
            aria-pressed={place === pressed}
            onClick={() => press(place === pressed ? undefined : place)}
            onKeyDown={(event) => onKeyDown(event, place)}
          >
            <Glyph unit={unit} side={side} />
          </button>
        ))}
      </div>
      <div aria-live="polite">
        {tablet && (
          <div class="reserve-card card">
            <Tablet tablet={tablet} side={side} />
            <p>
              The {tablet.unit} could break {countOf(cells)}
              <span class="unseen">
                {cells.length > 0 && `: ${cells.join(", ")}`}. {tablet.label}
              </span>
            </p>
            <IconButton icon="close" label="Close" onPress={() => press()} />
          </div>
        )}
      </div>
    </fieldset>
  );
}

function countOf({ length }: string[]): string {
  if (length === 0) return "nothing now";
  return length === 1 ? "1 crystal" : `${length} crystals`;
}
