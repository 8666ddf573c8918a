import type { DayMark } from "../../../platform/api/messages.gen";
import { Medal } from "../../../ui/Medal";
import "./medals.css";

/** A day's best medal. Without one, a dot says whether the day was played. */
export function Mark({ mark }: { mark: DayMark | null }) {
  if (!mark?.medal) return <span class="day-dot" data-status={mark?.status ?? "new"} />;
  return <Medal medal={mark.medal} firstTry={mark.first_try} helped={mark.helped} />;
}
