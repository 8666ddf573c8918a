import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "./story.css";

interface Props {
  kind: "mistake" | "better" | "good" | "advice";
  /** The card takes the focus whenever this or `kind` changes. */
  about?: unknown;
  headline: string;
  words: ComponentChildren;
  /** The buttons. */
  children: ComponentChildren;
}

/** What the coach says at one step of a review. */
export function StoryCard({ kind, about, headline, words, children }: Props) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus({ preventScroll: true }), [kind, about]);
  return (
    <section
      ref={card}
      class="ending card story"
      data-story={kind}
      aria-labelledby="story-headline"
      aria-describedby="story-words"
      tabIndex={-1}
    >
      <h2 id="story-headline">{headline}</h2>
      <p id="story-words">{words}</p>
      <div class="story-actions">{children}</div>
    </section>
  );
}
