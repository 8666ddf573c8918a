import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useRestored } from "../../../platform/router/restore";
import { lastName, rememberName } from "../../../saves/seats";
import "../../../ui/copyable.css";

interface Props {
  action: string;
  name?: string;
  onSubmit(name: string): Promise<unknown>;
  children?: ComponentChildren;
}

/** A form that ends with the player's name, which is remembered for next time. */
export function NameForm({ action, name: given, onSubmit, children }: Props) {
  const [name, setName] = useRestored("name", given ?? lastName());
  const [busy, setBusy] = useState(false);
  // Shown inline, because a notice would stay on screen after the name was corrected.
  const [error, setError] = useState<string>();

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setError(undefined);
    await onSubmit(name).then(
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
      <button type="submit" class="button gold tall" aria-busy={busy}>
        {action}
      </button>
    </form>
  );
}
