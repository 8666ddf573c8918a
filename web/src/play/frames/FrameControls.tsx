import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "../../ui/Icon";
import type { FramePlayer } from "./framePlayer";
import "./frame-controls.css";

const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  player: FramePlayer;
  /** A picture of the moves, such as a graph, that takes the place of the slider's track. */
  track?: ComponentChildren;
  /** What a screen reader says of the slider's value, in place of the move's number alone. */
  valueText?: string;
}

/** Play or pause, a step either way, and a slider. The left and right arrow keys step too. */
export function FrameControls({ player, track, valueText }: Props) {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const by = STEP_KEYS[event.key];
      const elsewhere = (event.target as Element).closest("input, dialog");
      if (by && !elsewhere && !event.altKey) player.goTo(player.index.value + by);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [player]);

  const [index, last, playing] = [player.index.value, player.lastIndex.value, player.playing.value];
  const stepTo = (to: number) => (to >= 0 && to <= last ? () => player.goTo(to) : undefined);
  return (
    <div class="frame-controls" data-playing={playing}>
      <IconButton
        icon={playing ? "pause" : "resume"}
        label={playing ? "Pause" : index === last ? "Watch again" : "Watch"}
        action="watch"
        onPress={last > 0 ? () => player.togglePlaying() : undefined}
      />
      <IconButton icon="back" label="Previous move" onPress={stepTo(index - 1)} />
      <div class={track ? "frame-slider pictured" : "frame-slider"}>
        {track}
        <input
          type="range"
          max={last}
          value={index}
          aria-label="Move"
          aria-valuetext={valueText ?? `Move ${index} of ${last}`}
          onInput={(event) => player.goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <IconButton icon="next" label="Next move" onPress={stepTo(index + 1)} />
    </div>
  );
}
