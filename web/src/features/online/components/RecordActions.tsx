import type { OnlineLink } from "../client/controller";

/** What can be done with a finished game. */
export function RecordActions({ link, round }: { link: OnlineLink; round: number }) {
  return (
    <>
      <button type="button" class="button" onClick={() => link.review(round)}>
        Review
      </button>
      <button type="button" class="button" onClick={() => link.download(round)}>
        Download
      </button>
    </>
  );
}
