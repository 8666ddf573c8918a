// Written by `make types` from the Python types, where each field is explained.

import type { Download, Frame } from "../../../platform/api/messages.gen";

export interface Hello {
  room: string;
  token: string | null;
  edition?: string;
  away?: boolean;
}

export interface RuleChange {
  subject: string;
  what: string;
  old: string;
  new: string;
  maps?: number[][][];
}

export interface RoomState {
  game: string;
  variant: string;
  house?: RuleChange[];
  twist?: string;
  version: number;
  round: number;
  ply: number;
  status: "inviting" | "yours" | "theirs" | "won" | "lost" | "drawn" | "watching" | "called_off";
  rematch: "none" | "offered" | "asked";
  declined?: boolean;
  names: string[];
  take_backs?: number;
  take_back?: "possible" | "requested" | "asked" | "declined";
  hidden_hands?: boolean;
  can_call_off?: boolean;
  called_off_by?: number;
}

export interface Ack {
  verdict: "done" | "already" | "refused";
  why: string;
}

export interface StateUpdate {
  standing: RoomState;
  present: boolean[];
  invitation?: string;
  answer?: Ack;
  frame?: Frame;
}

export interface CloseMessage {
  error: string;
  retry: boolean;
}

export interface Look {
  do: "look";
  seen: number;
  away?: boolean;
}

export interface Move {
  do: "move";
  round: number;
  ply: number;
  move: string;
  take_backs?: number;
}

export interface AskTakeBack {
  do: "ask_take_back";
  round: number;
  ply: number;
  take_backs: number;
  wanted: boolean;
}

export interface AnswerTakeBack {
  do: "answer_take_back";
  round: number;
  ply: number;
  take_backs: number;
  allowed: boolean;
}

export interface CallOff {
  do: "call_off";
  round: number;
}

export interface Resign {
  do: "resign";
  round: number;
}

export interface Rematch {
  do: "rematch";
  round: number;
  wanted: boolean;
}

export interface Rename {
  do: "rename";
  name: string;
}

export interface InviteRequest {
  game: string;
  variant: string;
  name: string;
  claim?: string;
  rules?: Record<string, unknown>;
}

export interface Seat {
  room: string;
  token: string;
}

export interface Invitation {
  room: string;
  invitation: string;
}

export interface JoinRequest {
  room: string;
  invitation: string;
  name: string;
  claim: string;
}

export interface SeatList {
  seats: Seat[];
}

export interface RoomList {
  rooms: string[];
}

export interface PollRequest {
  room: string;
  token: string | null;
  edition?: string;
  away?: boolean;
  seen: number;
  message?: Record<string, unknown>;
  stay?: boolean;
}

export interface RecordRequest {
  room: string;
  round: number;
  token: string | null;
}

export interface RecordResponse {
  file: Download;
  seat: number | null;
  jade: number;
  verdict: string;
}

export interface PushKey {
  key: string;
}

export interface SubscribeRequest {
  seats: Seat[];
  endpoint: string;
  p256dh: string;
  auth: string;
  site: string;
}

export interface PushAddress {
  endpoint: string;
}

export interface ShareRequest {
  host: string;
  page: string;
  fragment: string;
}

export interface ShareResponse {
  link: string;
  code: string[];
  local: boolean;
}

export type ClientMessage = Look | Move | AskTakeBack | AnswerTakeBack | CallOff | Resign | Rematch | Rename;

export interface Requests {
  invite: { request: InviteRequest; response: Seat };
  peek: { request: Invitation; response: RoomState };
  join: { request: JoinRequest; response: Seat };
  withdraw: { request: Seat; response: null };
  look: { request: Seat; response: RoomState };
  survey: { request: SeatList; response: (RoomState | null)[] };
  versions: { request: RoomList; response: (number | null)[] };
  poll: { request: PollRequest; response: StateUpdate };
  record: { request: RecordRequest; response: RecordResponse };
  push_key: { request: Record<string, unknown>; response: PushKey };
  subscribe: { request: SubscribeRequest; response: boolean[] };
  unsubscribe: { request: PushAddress; response: null };
  share: { request: ShareRequest; response: ShareResponse };
}
