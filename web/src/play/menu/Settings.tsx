import { muted } from "../../saves/preferences";
import { boundTo, Options } from "../../ui/Options";
import type { AnyGameUi } from "../board/gameUi";
import { chooseView, quality, showsTable } from "../stage/render/quality";

/** View, quality, sound and the game's own settings, all kept in storage. */
export function Settings({ ui }: { ui: AnyGameUi }) {
  return (
    <>
      {ui.loadTable && (
        <Options
          legend="View"
          inRow
          value={showsTable.value ? "table" : "flat"}
          onChange={chooseView}
          options={[
            { value: "table", title: "Table" },
            { value: "flat", title: "Flat" },
          ]}
        />
      )}
      {ui.loadTable && showsTable.value && (
        <Options<typeof quality.value>
          legend="Quality"
          inRow
          {...boundTo(quality)}
          options={[
            { value: "auto", title: "Auto" },
            { value: "high", title: "High" },
            { value: "medium", title: "Medium" },
            { value: "low", title: "Low" },
          ]}
        />
      )}
      {ui.Settings && <ui.Settings />}
      <Options
        legend="Sound"
        inRow
        {...boundTo(muted)}
        options={[
          { value: false, title: "On" },
          { value: true, title: "Muted" },
        ]}
      />
    </>
  );
}
