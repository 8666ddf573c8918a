import type { Ref } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import {
  dismiss,
  dismissOnLeaving,
  dismissOnNextAction,
  notices,
} from "../platform/browser/notices";
import { route } from "../platform/router/router";
import { IconButton } from "./Icon";
import "./notices.css";

export function Notices({ box }: { box?: Ref<HTMLDivElement> }) {
  return (
    <div ref={box} class="notices" role="alert">
      {notices.value.map(({ message, link }) => (
        <div class="notice" key={message}>
          <p>
            {message} {link && <a href={link.href}>{link.label}</a>}
          </p>
          <IconButton icon="close" label="Dismiss" onPress={() => dismiss(message)} />
        </div>
      ))}
    </div>
  );
}

/**
 * The notices at the top of the window. The screen gives up that much room, so they cover none of
 * it. While an open sheet shows them instead, the screen behind it keeps still.
 */
export function PageNotices({ inSheet }: { inSheet: boolean }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(dismissOnLeaving, [route.value]);
  useEffect(() => {
    const onClick = ({ target }: Event) =>
      (target as Element).closest("button, a")?.matches(":not(.notices *)") &&
      dismissOnNextAction();
    document.addEventListener("click", onClick, { capture: true });
    return () => document.removeEventListener("click", onClick, { capture: true });
  }, []);
  useLayoutEffect(() => {
    const list = box.current;
    if (!list) return undefined;
    const makeRoom = () =>
      document.documentElement.style.setProperty("--notices-height", `${list.offsetHeight}px`);
    makeRoom();
    addEventListener("resize", makeRoom);
    return () => removeEventListener("resize", makeRoom);
  }, [inSheet, notices.value]);
  return inSheet ? null : <Notices box={box} />;
}
