import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useRestored } from "../../../platform/router/restore";
import { lastName, rememberName } from "../../../saves/seats";
import { Button } from "../../../ui/Button";
import "../../../ui/copyable.css";

interface Props {
  action: string;
  name?: string;
  /** A second way to submit, under the first. `onSubmit` is told which was pressed. */
  alternative?: string;
  onSubmit(name: string, alternative: boolean): Promise<unknown>;
  children?: ComponentChildren;
}

/** A form that ends with the player's name, which is remembered for next time. */
export function NameForm({ action, name: given, alternative, onSubmit, children }: Props) {
  const [name, setName] = useRestored("name", given ?? lastName());
  const [busy, setBusy] = useState(false);
  // Shown inline, because a notice would stay on screen after the name was corrected.
  const [error, setError] = useState<string>();

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setError(undefined);
    await onSubmit(name, event.submitter?.dataset.action === "alternative").then(
      () => rememberName(name),
      (error: Error) => setError(error.message),
    );
    setBusy(false);
  }

  return (
    <form class="stack name-form" onSubmit={submit}>
      {children}
      <label class="name-field">
        <span>Your name</span>
        <input
          type="text"
          value={name}
          maxLength={24}
          placeholder="If you like"
          autocomplete="nickname"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      {error && (
        <p class="warning" role="alert">
          {error}
        </p>
      )}
      <Button gold class="tall" type="submit" aria-busy={busy}>
        {action}
      </Button>
      {alternative && (
        <Button type="submit" action="alternative" aria-busy={busy}>
          {alternative}
        </Button>
      )}
    </form>
  );
}
