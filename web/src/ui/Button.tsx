import type { AriaAttributes, ComponentChildren } from "preact";

interface Props extends AriaAttributes {
  /** The screen's one main action. */
  gold?: boolean;
  quiet?: boolean;
  /** Its `small` goes on a second line. */
  stacked?: boolean;
  class?: string;
  /** Its `data-action`. */
  action?: string;
  /** Makes it a link. */
  href?: string;
  type?: "submit";
  title?: string;
  disabled?: boolean;
  onClick?(event: MouseEvent & { currentTarget: HTMLElement }): void;
  children?: ComponentChildren;
}

export function Button({ gold, quiet, stacked, class: more, action, type, ...rest }: Props) {
  const looks = ["button", gold && "gold", quiet && "quiet", stacked && "stacked", more];
  const shared = { class: looks.filter(Boolean).join(" "), "data-action": action, ...rest };
  return rest.href ? <a {...shared} /> : <button type={type ?? "button"} {...shared} />;
}
