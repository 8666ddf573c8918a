// The sheets that an online game's menu opens.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { report } from "../../../platform/browser/notices";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { privateHref, watchHref } from "../client/addresses";
import type { OnlineController } from "../client/controller";
import { NameForm } from "./NameForm";
import { SharedLink } from "./SharedLink";

interface Props {
  controller: OnlineController;
  onClose(): void;
}

export function PrivateSheet({ controller, onClose }: Props) {
  return (
    <Sheet title="Move to another browser" onClose={onClose}>
      <p class="fine-print">
        Open this link there, or save it in a note to yourself. <b>Keep it to yourself:</b> whoever
        has it plays as you.
      </p>
      <SharedLink
        controller={controller}
        label="Private link"
        copyBare
        sentence="My own seat at a Stonetable game. This link is for me alone."
        fragment={privateHref(controller.hello)}
      />
    </Sheet>
  );
}

export function WatchSheet({ controller, onClose }: Props) {
  return (
    <Sheet title="Let others watch" onClose={onClose}>
      <p class="fine-print">Anyone with this link sees the board, but no hidden hand.</p>
      <SharedLink
        controller={controller}
        label="Link for watching"
        sentence="Come and watch our game on Stonetable."
        fragment={watchHref(controller.hello.room)}
      />
    </Sheet>
  );
}

export function NameSheet({ controller, onClose }: Props) {
  const open = useRef(true);
  useEffect(
    () => () => {
      open.current = false;
    },
    [],
  );
  // The name is still sent if the sheet is closed, and a refusal then has no form to appear in.
  const rename = (name: string) =>
    controller.rename(name).then(
      () => open.current && onClose(),
      (error) => {
        if (!open.current) report(error);
        throw error;
      },
    );
  return (
    <Sheet title="Change your name" onClose={onClose}>
      <NameForm action="Save" name={controller.update.value?.standing.names[0]} onSubmit={rename} />
      {controller.isSending("rename") && controller.error.value && (
        <p class="fine-print" role="status" data-unsent="rename">
          Your new name is saved, and will be sent when the server answers.
        </p>
      )}
    </Sheet>
  );
}

export function TakeBackSheet({ controller, onClose }: Props) {
  const state = controller.update.value?.standing;
  return (
    <Confirmation
      title="Take your move back?"
      action="Ask"
      onConfirm={() => controller.askTakeBack(true)}
      onClose={onClose}
    >
      Your friend decides.{state?.status === "yours" && " Their reply would be undone too."}
      {state?.hidden_hands &&
        " You have already seen the unit that you draw next, and they will be told that."}
    </Confirmation>
  );
}

export function CallOffSheet({ controller, onClose }: Props) {
  return (
    <Confirmation
      title="Call this game off?"
      action="Call it off"
      onConfirm={() => controller.callOff()}
      onClose={onClose}
    >
      Nobody wins or loses, and the game is not kept.
    </Confirmation>
  );
}

export function ResignSheet({ controller, onClose }: Props) {
  return (
    <Confirmation
      title="Resign this game?"
      action="Resign"
      onConfirm={() => controller.resign()}
      onClose={onClose}
    >
      Your friend will win. This cannot be undone.
    </Confirmation>
  );
}

interface ConfirmationProps {
  title: string;
  action: string;
  onConfirm(): void;
  onClose(): void;
  children: ComponentChildren;
}

function Confirmation({ title, action, onConfirm, onClose, children }: ConfirmationProps) {
  function confirm() {
    onConfirm();
    onClose();
  }
  return (
    <Sheet title={title} onClose={onClose}>
      <p class="fine-print">{children}</p>
      <div class="ending-actions">
        <Button onClick={onClose}>Play on</Button>
        <Button gold action="confirm" onClick={confirm}>
          {action}
        </Button>
      </div>
    </Sheet>
  );
}
