import type { AnyKit } from "../../board/kit";
import { muted } from "../../link/preferences";
import { Options } from "../Options";

/** How the table looks and sounds. Each choice is remembered. */
export function Settings(_: { kit: AnyKit }) {
  return (
    <Options
      legend="Sound"
      inRow
      value={muted.value}
      onChange={(value) => {
        muted.value = value;
      }}
      options={[
        { value: false, title: "On" },
        { value: true, title: "Muted" },
      ]}
    />
  );
}
