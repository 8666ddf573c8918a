// What online play does on every screen of a served site.

import { effect } from "@preact/signals";
import { countOnBadge } from "../../../platform/browser/badge";
import { onWake } from "../../../platform/browser/waking";
import { watchOutbox } from "../../../saves/outbox";
import { seats, watchRooms } from "../../../saves/seats";
import { deliverUnsent } from "./delivery";
import { renewSubscription } from "./notifications";
import { needingALook, readRooms, refreshRooms, rooms } from "./openRooms";

export function startOnline(): void {
  // One action often writes several documents, and they are read once after the last.
  let due = false;
  const readSoon = () => {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      readRooms();
    });
  };
  watchRooms(readSoon);
  watchOutbox(readSoon);
  readRooms();
  effect(() =>
    countOnBadge(
      "rooms",
      needingALook(rooms.value).map(({ room }) => room),
    ),
  );

  const catchUp = () => {
    refreshRooms();
    renewSubscription();
  };
  catchUp();
  onWake(catchUp);
  seats.watch((_, elsewhere) => elsewhere || renewSubscription());
  deliverUnsent();
}
