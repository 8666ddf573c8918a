import type { DailyResult } from "../../../platform/api/messages.gen";
import { preference } from "../../../saves/preferences";
import { Copyable } from "../../../ui/Copyable";
import { Options } from "../../../ui/Options";
import { Sheet } from "../../../ui/Sheet";

const marks = preference("marks", ["squares", "round"]);

export function Share({ texts, onClose }: { texts: DailyResult["texts"]; onClose(): void }) {
  const text = texts[marks.value];
  return (
    <Sheet title="Share your result" onClose={onClose}>
      <Copyable key={text} label="Your result" text={text} rows={text.split("\n").length + 2} />
      <Options<typeof marks.value>
        legend="Marks"
        inRow
        value={marks.value}
        onChange={(value) => {
          marks.value = value;
        }}
        options={[
          { value: "squares", title: "Squares" },
          { value: "round", title: "Colour-blind" },
        ]}
      />
    </Sheet>
  );
}
