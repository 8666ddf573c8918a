import { Options } from "../../../ui/Options";
import { showsThreats } from "../model/warnings";

export function Settings() {
  return (
    <Options
      legend="Threats"
      inRow
      value={showsThreats.value}
      onChange={(value) => {
        showsThreats.value = value;
      }}
      options={[
        { value: true, title: "Marked" },
        { value: false, title: "Hidden" },
      ]}
    />
  );
}
