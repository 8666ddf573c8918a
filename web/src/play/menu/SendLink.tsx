import { useEffect, useState } from "preact/hooks";
import type { Links } from "../../platform/api/messages.gen";
import { siteAddress } from "../../platform/browser/hosting";
import { href } from "../../platform/router/routes";
import { markLinkSent, type Score, scoreCode } from "../../saves/scores";
import { Copyable } from "../../ui/Copyable";
import { Options } from "../../ui/Options";
import { SenderName, useSenderName } from "./SenderName";
import "./share.css";

/** The links to one game, to copy or share. */
export function SendLink({ make }: { make: () => Promise<Links> }) {
  const [links, setLinks] = useState<Links | Error>();
  const [what, setWhat] = useState<"deal" | "game">("deal");
  const name = useSenderName();
  useEffect(() => {
    make().then(setLinks, setLinks);
  }, []);
  if (!links || links instanceof Error) {
    return <p role="status">{links?.message ?? "Making the link…"}</p>;
  }
  const score = links.score ? scoreCode({ ...(links.score as Score), name }) : undefined;
  const link = siteAddress() + href("link", links[what] ?? links.deal, score);
  return (
    <div class="sendable">
      {links.warning && (
        <p class="spoiler" role="alert">
          {links.warning}
        </p>
      )}
      {links.game && (
        <Options<typeof what>
          legend="What to send"
          inRow
          value={what}
          onChange={setWhat}
          options={[
            { value: "deal", title: "This deal", blurb: "They play it from your seat." },
            { value: "game", title: "This game", blurb: "They see every move." },
          ]}
        />
      )}
      {score && <SenderName />}
      <Copyable
        key={what}
        label={`The link to this ${what}`}
        sentence={links.sentences[what]}
        text={link}
        rows={1}
        onCopied={() => score && markLinkSent(link)}
      />
    </div>
  );
}
