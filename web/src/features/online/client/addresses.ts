// Every secret is in the fragment, which a browser sends to no server and no link preview.

import { href } from "../../../platform/router/routes";
import type { Hello, Seat } from "./messages.gen";
import { holdSeat } from "./seats";

export const tableLink = (room: string) => href("table", room);
export const watchLink = (room: string) => href("watch", room);
export const privateLink = ({ room, token }: Hello) => href("seat", room, token ?? "");
export const invitationLink = (room: string, invitation: string) => href("join", room, invitation);

/** Go to the table. The address that led here, and its secret, are not kept for Back. */
export function sitDown(seat: Seat): void {
  holdSeat(seat);
  location.replace(tableLink(seat.room));
}
