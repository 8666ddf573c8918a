import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { games } from "../../games";
import { editorOf } from "../../games/editors";
import type { Draft, OpenedRules, Upload } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { useRequest } from "../../platform/api/useRequest";
import { notify } from "../../platform/browser/notices";
import { useRestored } from "../../platform/router/restore";
import { redirect } from "../../platform/router/router";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { choiceOf, twistOf } from "../../play/rules/choices";
import type { RulesEditor } from "../../play/rules/editor";
import { HouseRules } from "../../play/rules/HouseRules";
import { RulesChooser } from "../../play/rules/RulesChooser";
import { contentOf, listDrafts, openDraft } from "../../saves/drafts";
import { markSeen } from "../../saves/houseRules";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { IconButton } from "../../ui/Icon";
import { Options } from "../../ui/Options";
import { Page } from "../../ui/Page";
import { DraftsSheet } from "./DraftsSheet";
import { PlaySheet } from "./PlaySheet";
import { ShareSheet } from "./ShareSheet";
import { TrialSheet } from "./TrialSheet";
import { useDraft } from "./useDraft";
import "./workshop.css";

/** The link or file that has just been opened. It outlives the change of address. */
const received = signal<OpenedRules | undefined>(undefined);

function receive(opened: OpenedRules): void {
  openDraft(opened);
  if (opened.changes.length > 0) received.value = opened;
  else notify("Those rules change nothing in their variant.");
  // Replace the history entry, or Back would open the link again.
  redirect("workshop", opened.game);
}

/** `name` is a game's. `code` holds rules that someone has sent. */
export function Workshop({ name, code }: { name: string; code: string }) {
  const editable = games.filter(editorOf);
  const named = (wanted?: string) => editable.find((game) => game.name === wanted);
  const [game] = useState((named(name) ?? named(listDrafts()[0]?.game) ?? editable.at(-1)) as Game);
  const editor = editorOf(game);
  const { error } = useRequest(async () => {
    if (!code) return;
    const address = location.hash;
    const opened = await callApi("follow_rules", { code });
    if (location.hash === address) receive(opened);
  });
  return (
    <div class="workshop">
      <Page title="Workshop" wide>
        <nav class="workshop-games" aria-label="Game">
          {editable.map((each) => (
            <Button
              key={each.name}
              href={href("workshop", each.name)}
              aria-current={each === game && !code ? "page" : undefined}
            >
              {each.title}
            </Button>
          ))}
        </nav>
        <Failure error={error} />
        {editor && !code && <Editing game={game} editor={editor} />}
      </Page>
    </div>
  );
}

function Editing({ game, editor }: { game: Game; editor: RulesEditor }) {
  const { draft, earlier, edit, startFrom, undo } = useDraft(game);
  const [open, setOpen] = useRestored<"play" | "trial" | "share" | "drafts">("sheet");
  const close = () => setOpen(undefined);
  const changed = editor.changed(draft.variant, draft.rules);
  const twist = twistOf(game, draft);
  const describe = ({ variant, rules }: Draft) => {
    const named = twistOf(game, { variant, rules });
    if (named) return named.title;
    const { title } = game.variants.find(({ name }) => name === variant) ?? {};
    return `${title}, changed: ${editor.changed(variant, rules).join(", ") || "nothing"}`;
  };
  async function openFile(file: Upload) {
    receive(await callApi("open_rules", { ...file, game: game.name, variant: draft.variant }));
    close();
  }
  function dismissReceived() {
    markSeen(received.value?.changes);
    received.value = undefined;
  }

  const isChanged = changed.length > 0;
  const action = (sheet: typeof open, title: string, isEnabled: boolean, style = "button") => (
    <button
      type="button"
      class={style}
      data-action={sheet}
      aria-disabled={!isEnabled}
      onClick={() => isEnabled && setOpen(sheet)}
    >
      {title}
    </button>
  );

  return (
    <>
      <div class="stack">
        <RulesChooser
          game={game}
          legend="Start from"
          otherwise="These are your own rules. If you start again, they stay in your drafts."
          value={choiceOf(game, draft)?.name}
          onChange={startFrom}
        />
        <editor.Editor
          key={draft.id}
          variant={draft.variant}
          rules={draft.rules}
          onChange={(rules) => edit({ rules })}
        />
        <div class="workshop-base">
          <Options
            legend="Variant"
            inRow
            options={game.variants.map(({ name, title }) => ({ value: name, title }))}
            value={draft.variant}
            onChange={(variant) => edit({ variant })}
          />
          <Button action="drafts" onClick={() => setOpen("drafts")}>
            Drafts and files
          </Button>
        </div>
      </div>
      <footer class="workshop-actions">
        <p class="note" role="status" data-changes={changed.length}>
          {isChanged || twist ? describe(draft) : "Choose a twist, or change a rule."}
        </p>
        <IconButton icon="undo" label="Undo" onPress={undo} />
        {action("trial", "Test balance", isChanged)}
        {action("share", "Send", isChanged)}
        {action("play", "Play", isChanged || !!twist, "button gold")}
      </footer>
      {open === "play" && <PlaySheet game={game} draft={draft} onClose={close} />}
      {open === "trial" && <TrialSheet draft={draft} onClose={close} />}
      {open === "share" && <ShareSheet draft={draft} onClose={close} />}
      {open === "drafts" && (
        <DraftsSheet {...{ earlier, describe }} onFile={openFile} onClose={close} />
      )}
      {!open && received.value && contentOf(received.value) === contentOf(draft) && (
        <HouseRules changes={received.value.changes} twist={twist} onClose={dismissReceived} />
      )}
    </>
  );
}
