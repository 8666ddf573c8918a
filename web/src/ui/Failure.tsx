import { type RetryableError, retryLabel } from "../platform/api/errors";

/** Says why a request failed, and offers Try again only if that can help. */
export function Failure({ error, class: style = "stack" }: Props) {
  if (!error) return null;
  return (
    <div class={style} role="alert" data-request="failed">
      <p>{error.message}</p>
      {error.retry && (
        <button type="button" class="button" onClick={error.retry}>
          {retryLabel(error)}
        </button>
      )}
    </div>
  );
}

interface Props {
  error: RetryableError | undefined;
  class?: string;
}
