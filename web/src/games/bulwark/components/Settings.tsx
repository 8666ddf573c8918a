import { boundTo, Options } from "../../../ui/Options";
import { showsThreats } from "../model/warnings";

export function Settings() {
  return (
    <Options
      legend="Threats"
      inRow
      {...boundTo(showsThreats)}
      options={[
        { value: true, title: "Marked" },
        { value: false, title: "Hidden" },
      ]}
    />
  );
}
