import { ApiError } from "../../../platform/api/errors";
import { send } from "../../../platform/api/requests";
import { useRequest } from "../../../platform/api/useRequest";
import { Copyable } from "../../../ui/Copyable";
import type { OnlineController } from "../client/controller";
import { callLobby } from "../client/lobby";

/** The blank border that a QR scanner needs, in modules. */
const MARGIN = 4;

function giveUp({ message }: Error): never {
  throw new ApiError(message, "failed");
}

interface Props {
  controller: OnlineController;
  label: string;
  sentence: string;
  fragment: string;
  copyBare?: boolean;
}

/** A link that another device can open, which one to "localhost" is not. */
export function useSharedLink(controller: OnlineController, fragment: string) {
  const page = location.origin + location.pathname;
  // One attempt is enough, since the page's own address will do if the server does not answer.
  const request = { host: location.hostname, page, fragment };
  const { data, error } = useRequest(
    () => send(() => callLobby("share", request, { background: true }).catch(giveUp)),
    [controller.reconnections.value],
  );
  return { data, error, link: data?.link ?? page + fragment };
}

/** A link to share, as a QR code and as text. */
export function SharedLink({ controller, fragment, ...shown }: Props) {
  const { data, error, link } = useSharedLink(controller, fragment);
  return (
    <div class="shared-link" aria-busy={!data && !error}>
      {data?.local && (
        <p class="warning">
          This link opens on this computer only. For a friend on your network, start Stonetable
          again with <code>--host 0.0.0.0</code>. The game will wait.
        </p>
      )}
      {!error && !data?.local && <QrCode rows={data?.code ?? []} />}
      <Copyable {...shown} text={data || error ? link : ""} rows={3} />
    </div>
  );
}

function QrCode({ rows }: { rows: string[] }) {
  const side = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    Array.from(row.matchAll(/#+/g), (run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return (
    <svg
      class="qr-code"
      width="180"
      height="180"
      viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}
      role="img"
      aria-label="The link as a QR code"
    >
      <path d={runs.join("")} />
    </svg>
  );
}
