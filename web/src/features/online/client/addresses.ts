// Every secret is in the fragment, which a browser sends to no server and no link preview.

import { redirect } from "../../../platform/router/router";
import { href } from "../../../platform/router/routes";
import { holdSeat } from "../../../saves/seats";
import type { Hello, Seat } from "./messages.gen";

export const roomHref = (room: string) => href("table", room);
export const watchHref = (room: string) => href("watch", room);
export const privateHref = ({ room, token }: Hello) => href("seat", room, token ?? "");
export const invitationHref = (room: string, invitation: string) => href("join", room, invitation);

/** Saves the seat and opens its room, removing the address with the secret from the history. */
export function enterRoom(seat: Seat): void {
  holdSeat(seat);
  redirect("table", seat.room);
}
