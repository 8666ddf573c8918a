import { useEffect, useRef } from "preact/hooks";
import "./moves.css";

/** Every move so far, in full sentences. It opens on the latest. */
export function Moves({ moves }: { moves: string[] }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.lastElementChild?.scrollIntoView({ block: "nearest" }), []);
  return (
    <ol ref={list} class="moves">
      {moves.map((sentence, ply) => (
        <li key={ply}>{sentence}</li>
      ))}
    </ol>
  );
}
