// The two ways to exchange messages with a room. Neither recovers from a failure: `Connection` does.

import { currentEdition } from "../../../platform/api/edition";
import { ApiError } from "../../../platform/api/errors";
import { callLobby } from "./lobby";
import type { ClientMessage, CloseMessage, Hello, StateUpdate } from "./messages.gen";

/** In milliseconds: the wait for a WebSocket to open, and the pause between polls. */
const OPEN_TIMEOUT = 4_000;
export const POLL_INTERVAL = 2_000;

export interface Channel {
  send(message: ClientMessage): void;
  /** Closes the channel. It then reports nothing more. */
  close(): void;
}

export interface ChannelListener {
  onUpdate(update: StateUpdate): void;
  /** `error` is the cause, if one is known. */
  onFailure(error?: ApiError): void;
}

export function openSocket(hello: Hello, listener: ChannelListener): Channel {
  const address = new URL("api/online/table", location.href);
  const unsent: object[] = [{ ...hello, edition: currentEdition(), away: document.hidden }];
  let socket: WebSocket | undefined;
  try {
    socket = new WebSocket(address.href.replace(/^http/, "ws"));
  } catch {
    // Some browsers throw if WebSockets are blocked. The timer below reports it.
  }
  const timer = setTimeout(() => listener.onFailure(), socket ? OPEN_TIMEOUT : 0);
  const flush = () => {
    if (!socket || socket.readyState !== WebSocket.OPEN) return;
    clearTimeout(timer);
    for (const message of unsent.splice(0)) socket.send(JSON.stringify(message));
  };
  if (socket) {
    socket.onopen = flush;
    socket.onclose = () => listener.onFailure();
    socket.onmessage = ({ data }) => {
      const message: StateUpdate | CloseMessage = JSON.parse(data);
      if (!("error" in message)) return listener.onUpdate(message);
      listener.onFailure(new ApiError(message.error, message.retry ? "unreachable" : "refused"));
    };
  }
  return {
    send(message) {
      unsent.push(message);
      flush();
    },
    close() {
      clearTimeout(timer);
      if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    },
  };
}

export function startPolling(hello: Hello, listener: ChannelListener): Channel {
  const unsent: ClientMessage[] = [];
  let [seen, busy, closed] = [0, false, false];
  let timer = setTimeout(poll);

  async function poll(): Promise<void> {
    clearTimeout(timer);
    busy = true;
    const message = unsent.shift();
    const away = document.hidden;
    const request = { ...hello, seen, away, stay: !away, message: message && { ...message } };
    const outcome = await callLobby("poll", request, { background: true }).catch(
      (error: ApiError) => error,
    );
    if (closed) return;
    if (outcome instanceof Error) return listener.onFailure(outcome);
    busy = false;
    seen = outcome.standing.version;
    timer = setTimeout(poll, unsent.length ? 0 : POLL_INTERVAL);
    listener.onUpdate(outcome);
  }

  return {
    send(message) {
      unsent.push(message);
      if (!busy) poll();
    },
    close() {
      closed = true;
      clearTimeout(timer);
    },
  };
}
