import type { MedalCount } from "../platform/api/messages.gen";
import "./medal.css";

export type MedalKind = MedalCount["medal"];

export const MEDAL_NAMES = { bronze: "Bronze", silver: "Silver", gold: "Gold" };

/** A disc, a diamond and a star, so that the medals differ without their colours. */
const SHAPES: Record<MedalKind, string> = {
  bronze: "M16 6.5a9.5 9.5 0 1 0 0 19a9.5 9.5 0 1 0 0-19z",
  silver: "M16 4l12 12l-12 12l-12-12z",
  gold: "M16 3.5l3.4 7.9l8.5.8l-6.4 5.7l1.8 8.4l-7.3-4.4l-7.3 4.4l1.8-8.4l-6.4-5.7l8.5-.8z",
};

/** The half of each shape that is in shade. */
const SHADES: Record<MedalKind, string> = {
  bronze: "M22.7 9.3a9.5 9.5 0 0 1-13.4 13.4a14 14 0 0 0 13.4-13.4z",
  silver: "M16 4l12 12l-12 12z",
  gold: "M16 3.5l3.4 7.9l8.5.8l-6.4 5.7l1.8 8.4l-7.3-4.4z",
};

interface Props {
  medal: MedalKind;
  /** False draws only its silhouette. */
  earned?: boolean;
  /** Earned by the first finish: it gets a ring. */
  firstTry?: boolean;
  /** Earned with help: it is hollow. */
  helped?: boolean;
}

/** A medal, sized by `--medal-size`. It is a picture only, so put its meaning in text beside it. */
export function Medal({ medal, earned = true, firstTry = false, helped = false }: Props) {
  return (
    <svg
      class="medal"
      width="28"
      height="28"
      viewBox="0 0 32 32"
      aria-hidden="true"
      data-medal={medal}
      data-earned={earned}
      data-first-try={firstTry}
      data-helped={helped}
    >
      {firstTry && <circle cx="16" cy="16" r="15" />}
      <path d={SHAPES[medal]} />
      {earned && !helped && <path class="medal-shade" d={SHADES[medal]} />}
    </svg>
  );
}
