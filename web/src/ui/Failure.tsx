import { type RetryableError, retryLabel } from "../platform/api/errors";
import { Button } from "./Button";

/** Says why a request failed, and offers Try again only if that can help. */
export function Failure({ error, class: style = "stack" }: Props) {
  if (!error) return null;
  return (
    <div class={style} role="alert" data-request="failed">
      <p>{error.message}</p>
      {error.retry && <Button onClick={error.retry}>{retryLabel(error)}</Button>}
    </div>
  );
}

interface Props {
  error: RetryableError | undefined;
  class?: string;
}
