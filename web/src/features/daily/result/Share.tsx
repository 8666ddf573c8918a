import type { DailyResult } from "../../../platform/api/messages.gen";
import { SenderName, useSenderName } from "../../../play/menu/SenderName";
import { preference } from "../../../saves/preferences";
import { markLinkSent } from "../../../saves/scores";
import { Copyable, withSentence } from "../../../ui/Copyable";
import { boundTo, Options } from "../../../ui/Options";
import { Sheet } from "../../../ui/Sheet";

const marks = preference("marks", ["squares", "round"]);

interface Props {
  texts: DailyResult["texts"];
  /** Makes a link that carries the player's name, for texts that end without one. */
  linkFrom?(name: string): string;
  onClose(): void;
}

export function Share({ texts, linkFrom, onClose }: Props) {
  const name = useSenderName();
  const link = linkFrom?.(name);
  const text = link ? withSentence(texts[marks.value], link) : texts[marks.value];
  return (
    <Sheet title="Share your result" onClose={onClose}>
      <Copyable
        key={text}
        label="Your result"
        text={text}
        rows={text.split("\n").length + 2}
        onCopied={() => link && markLinkSent(link)}
      />
      {linkFrom && <SenderName />}
      <Options<typeof marks.value>
        legend="Marks"
        inRow
        {...boundTo(marks)}
        options={[
          { value: "squares", title: "Squares" },
          { value: "round", title: "Colour-blind" },
        ]}
      />
    </Sheet>
  );
}
