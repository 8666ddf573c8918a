import { useEffect, useState } from "preact/hooks";
import type { Links } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { now } from "../../platform/browser/clock";
import { siteAddress } from "../../platform/browser/hosting";
import { href } from "../../platform/router/routes";
import { Copyable } from "../../ui/Copyable";
import "./share.css";

export const linksTo = (saved: string) => callApi("links", { saved, now: now() });

const addressOf = (code: string) => siteAddress() + href("link", code);

/** The links to one game, to copy or share. */
export function SendLink({ make }: { make: () => Promise<Links> }) {
  const [links, setLinks] = useState<Links | Error>();
  useEffect(() => {
    make().then(setLinks, setLinks);
  }, []);
  if (!links || links instanceof Error) {
    return <p role="status">{links?.message ?? "Making the link…"}</p>;
  }
  return (
    <>
      {links.warning && (
        <p class="spoiler" role="alert">
          {links.warning}
        </p>
      )}
      {links.game && <Sendable title="This game" use="to step through" code={links.game} />}
      <Sendable title="This deal" use="to play from your seat" code={links.deal} />
    </>
  );
}

function Sendable({ title, use, code }: { title: string; use: string; code: string }) {
  return (
    <div class="sendable">
      <h3>
        {title} <small>for a friend {use}</small>
      </h3>
      <Copyable label={`The link to ${title.toLowerCase()}`} text={addressOf(code)} rows={1} />
    </div>
  );
}
