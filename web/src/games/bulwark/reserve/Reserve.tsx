import type { CSSProperties } from "preact";
import { useRef } from "preact/hooks";
import { type FrameOf, otherSide } from "../../../play/board/gameUi";
import { IconButton } from "../../../ui/Icon";
import { Glyph } from "../components/Crystal";
import { Tablet } from "../components/Tablet";
import { crystals } from "../model/brief";
import type { BulwarkScene, Tablet as TabletData } from "../model/scene.gen";
import { oneOfEachKind } from "../model/threats";
import type { Attack, ReserveState } from "./useReserve";
import "./reserve.css";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const COLOURS = { jade: "Jade's", garnet: "Garnet's" };
/** Longer lists of units or cells are counted instead, to fit a phone. */
const MOST_NAMED = 3;
const anyOf = new Intl.ListFormat("en-GB", { type: "disjunction" });

interface Props {
  frame: FrameOf<BulwarkScene>;
  state: ReserveState;
  style?: CSSProperties;
}

/** All the units that one side has left. Pressing one shows its strike, and what it could break. */
export function Reserve({ frame, state, style }: Props) {
  const { side, pressed, attack } = state;
  const { reserves, tablets, holder, hides } = frame.scene;
  const list = useRef<HTMLDivElement>(null);
  if (hides?.includes("reserve")) return null;
  const units = reserves[side];
  const tablet = tablets[units[pressed ?? -1] ?? ""];

  // The list is one tab stop, and the arrow keys move within it.
  function onKeyDown(event: KeyboardEvent, place: number) {
    const step = STEPS[event.key];
    if (!step) return;
    list.current?.querySelectorAll("button")[place + step]?.focus();
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <fieldset class="reserve" style={style} aria-label={`Reserve: ${frame.players[side].name}`}>
      <button type="button" class="reserve-button" inert={!!attack} onClick={state.changeSide}>
        <span class={side}>{holder ? (holder === side ? "Your" : "Their") : COLOURS[side]}</span>{" "}
        Reserve
        <span class="unseen">. Switch to {frame.players[otherSide(side)].name}</span>
      </button>
      <div
        class="reserve-units"
        ref={list}
        key={side}
        inert={!!attack}
        style={{ "--count": units.length, "--half": Math.ceil(units.length / 2) }}
      >
        {units.map((unit, place) => (
          <button
            key={place}
            type="button"
            title={unit}
            tabIndex={place === (pressed ?? 0) ? 0 : -1}
            data-reserve={unit}
            aria-label={unit}
            aria-pressed={place === pressed}
            onClick={() => (place === pressed ? state.close() : state.pressUnit(place))}
            onKeyDown={(event) => onKeyDown(event, place)}
          >
            <Glyph unit={unit} side={side} />
          </button>
        ))}
      </div>
      <div aria-live="polite">
        {attack ? (
          <AttackCard attack={attack} state={state} own={attack.victim.side === holder} />
        ) : (
          tablet && <UnitCard tablet={tablet} state={state} count={units.length} />
        )}
      </div>
    </fieldset>
  );
}

interface UnitProps {
  tablet: TabletData;
  state: ReserveState;
  count: number;
}

/** Its arrow reaches every unit, since those in a full list are narrower than a finger. */
function UnitCard({ tablet, state, count }: UnitProps) {
  const { threatened: cells, pressed = 0 } = state;
  return (
    <div class="reserve-card card">
      <Tablet tablet={tablet} side={state.side} />
      <p>
        {cells.length
          ? `The ${tablet.unit} could break ${crystals(cells.length)}.`
          : `The ${tablet.unit} could break nothing now.`}
        <span class="unseen">
          {cells.length > 0 && ` On ${cells.join(", ")}.`} {tablet.label}
        </span>
      </p>
      <IconButton icon="close" label="Close" onPress={state.close} />
      {count > 1 && (
        <IconButton
          icon="next"
          label="Next unit"
          onPress={() => state.pressUnit((pressed + 1) % count)}
        />
      )}
    </div>
  );
}

/** It covers only the Reserve, so that the move can still be changed or made. */
function AttackCard({ attack, state, own }: { attack: Attack; state: ReserveState; own: boolean }) {
  const { threats, only } = attack;
  const shown = only ? [only] : threats;
  const victim = `${own ? "your" : "the"} ${attack.victim.unit}`;
  const next = threats[only ? threats.indexOf(only) + 1 : 0];
  return (
    <div class="attack-card" data-attack={attack.target}>
      <p aria-hidden="true">{attackSentence(shown, victim)}</p>
      <p class="unseen">
        {oneOfEachKind(shown)
          .map(
            ({ unit, origins }) =>
              `The ${unit} could break ${victim} from ${anyOf.format(origins)}.`,
          )
          .join(" ")}
      </p>
      {threats.length > 1 && (
        <IconButton icon="next" label="Next unit" onPress={() => state.pressUnit(next?.place)} />
      )}
      <IconButton icon="close" label="Close" onPress={state.close} />
    </div>
  );
}

function attackSentence(threats: Attack["threats"], victim: string): string {
  const units = oneOfEachKind(threats).map(({ unit }) => unit);
  const origins = threats[0]?.origins ?? [];
  if (units.length > MOST_NAMED) return `Any of ${threats.length} units could break ${victim}.`;
  if (units.length > 1) return `The ${anyOf.format(units)} could break ${victim}.`;
  return origins.length > MOST_NAMED
    ? `The ${units[0]} could break ${victim} from ${origins.length} cells.`
    : `The ${units[0]} could break ${victim} from ${anyOf.format(origins)}.`;
}
