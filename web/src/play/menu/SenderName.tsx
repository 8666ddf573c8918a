import { useChanges } from "../../saves/changes";
import { lastName, rememberName } from "../../saves/seats";
import "./share.css";

/** The name that goes into a link beside the player's score. */
export function useSenderName(): string {
  useChanges();
  return lastName();
}

export function SenderName() {
  return (
    <label class="sender-name">
      Your name
      <input
        type="text"
        defaultValue={lastName()}
        maxLength={24}
        placeholder="If you like"
        autocomplete="nickname"
        onInput={(event) => rememberName(event.currentTarget.value)}
      />
    </label>
  );
}
