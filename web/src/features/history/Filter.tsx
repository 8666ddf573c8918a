import { games } from "../../games";
import type { Row } from "./rows";

const KINDS = {
  daily: "Dailies",
  opponent: "The ladder",
  friend: "With friends",
  practice: "Practice",
};

/** An empty value lets every row through. */
export interface Filter {
  game: string;
  kind: keyof typeof KINDS | "";
}

function kindOf({ stored }: Row): Filter["kind"] {
  if (!stored || stored.session.day) return "daily";
  const { kind = "standard", opponent } = stored.session;
  if (kind === "practice") return "practice";
  return kind === "standard" && opponent ? "opponent" : "friend";
}

export const passes = (row: Row, { game, kind }: Filter) =>
  (!game || row.game === game) && (!kind || kindOf(row) === kind);

export function FilterBar({ value, onChange }: { value: Filter; onChange(value: Filter): void }) {
  const select = (field: keyof Filter, label: string, options: string[][]) => (
    <select
      aria-label={label}
      data-filter={field}
      value={value[field]}
      onChange={(event) => onChange({ ...value, [field]: event.currentTarget.value })}
    >
      {options.map(([name, title]) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
    </select>
  );
  return (
    <div class="history-bar">
      {select("game", "Game", [
        ["", "Both games"],
        ...games.map(({ name, title }) => [name, title]),
      ])}
      {select("kind", "Kind of game", [["", "Every kind"], ...Object.entries(KINDS)])}
    </div>
  );
}
