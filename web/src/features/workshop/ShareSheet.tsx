import type { Draft } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { useRequest } from "../../platform/api/useRequest";
import { saveFile } from "../../platform/browser/files";
import { siteAddress } from "../../platform/browser/hosting";
import { href } from "../../platform/router/routes";
import { contentOf } from "../../saves/drafts";
import { Button } from "../../ui/Button";
import { Copyable } from "../../ui/Copyable";
import { Failure } from "../../ui/Failure";
import { Sheet } from "../../ui/Sheet";

export function ShareSheet({ draft, onClose }: { draft: Draft; onClose(): void }) {
  const { data, error } = useRequest(() => callApi("share_rules", draft), [contentOf(draft)]);
  return (
    <Sheet title="Send your rules" onClose={onClose}>
      <p>Whoever opens this link sees what you changed, and can play it or change it further.</p>
      <Failure error={error} />
      {data && (
        <>
          <Copyable
            label="The link to your rules"
            text={siteAddress() + href("workshop", draft.game, data.code)}
            rows={3}
          />
          <Button action="save-rules" onClick={() => saveFile(data.file)}>
            Save as a rules file
          </Button>
        </>
      )}
    </Sheet>
  );
}
