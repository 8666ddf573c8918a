import { findGame } from "../../games";
import { served } from "../../platform/browser/hosting";
import { Invite } from "./Invite";
import { Join } from "./Join";
import { OwnTable, Table } from "./Room";
import { TakeSeat } from "./TakeSeat";
import "./online.css";

/** The screen at this route, if it is one of online play's. */
export function onlineScreen([name, room = "", secret = ""]: string[]) {
  if (!served) return undefined;
  if (name === "invite") return <Invite first={findGame(room)} />;
  if (name === "join") return <Join room={room} invitation={secret} />;
  if (name === "seat") return <TakeSeat room={room} token={secret} />;
  if (name === "table") return <OwnTable room={room} />;
  if (name === "watch") return <Table room={room} token={null} />;
  return undefined;
}
