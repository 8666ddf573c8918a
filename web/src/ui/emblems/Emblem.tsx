import { useId } from "preact/hooks";
import { DESIGNS, PLAIN } from "./designs";
import "./emblem.css";

/** Whether this name, or title, is that of an opponent with an emblem of its own. */
export const hasEmblem = (opponent: string) => Object.hasOwn(DESIGNS, opponent.toLowerCase());

/** An opponent's emblem, 1em square. It is decoration, so put the name beside it. */
export function Emblem({ opponent }: { opponent: string }) {
  const name = opponent.toLowerCase();
  const { outline, colour, solid, lines } = (hasEmblem(name) && DESIGNS[name]) || PLAIN;
  const id = useId();
  const gilt = `url(#${id}gilt)`;
  return (
    <svg
      class="emblem"
      data-emblem={name}
      width="1em"
      height="1em"
      viewBox="0 0 64 64"
      aria-hidden="true"
    >
      <linearGradient id={`${id}gilt`} gradientUnits="userSpaceOnUse" x2="0" y1="8" y2="60">
        <stop stop-color="#fff3cf" />
        <stop offset="1" stop-color="#dc9f3c" />
      </linearGradient>
      <radialGradient id={`${id}glaze`} cx=".35" cy=".15" r=".95">
        <stop stop-color="#fff" stop-opacity=".2" />
        <stop offset=".4" stop-opacity=".08" />
        <stop offset="1" stop-opacity=".6" />
      </radialGradient>
      <path d={outline} fill={colour} />
      <path d={outline} fill={`url(#${id}glaze)`} stroke={gilt} stroke-width="2.2" />
      {solid && <path d={solid} fill={gilt} fill-rule="evenodd" />}
      {lines && <path d={lines} fill="none" stroke={gilt} stroke-width="2.8" />}
    </svg>
  );
}
