import type { ComponentChildren } from "preact";
import { href } from "../platform/router/routes";
import { Icon } from "./Icon";
import "./page.css";

interface Props {
  title: string;
  wide?: boolean;
  children: ComponentChildren;
}

/** The layout for screens other than play: a title and a Home button. */
export function Page({ title, wide, children }: Props) {
  return (
    <main class={wide ? "page wide" : "page"}>
      <header>
        <a class="button round" href={href("home")} aria-label="Home">
          <Icon name="back" />
        </a>
        <h1 tabIndex={-1}>{title}</h1>
      </header>
      {children}
    </main>
  );
}
