import type { AnyKit, BoardProps } from "../../board/kit";

interface Props extends BoardProps<unknown, unknown, unknown> {
  kit: AnyKit;
}

/** The board that a game is played on. It fills its parent. */
export function Surface({ kit, ...board }: Props) {
  return <kit.Flat {...board} />;
}
