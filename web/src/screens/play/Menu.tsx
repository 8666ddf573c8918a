import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../games";
import type { Offers } from "../../link/link";
import { Icon } from "../Icon";
import { href } from "../route";
import { Sheet } from "../Sheet";
import { Settings } from "./Settings";
import "../rules.css";

interface Props {
  game: Game;
  offers: Offers;
  children: ComponentChildren;
}

export function Menu({ game, offers, children }: Props) {
  const [open, setOpen] = useState<"menu" | "rules">();
  const close = () => setOpen(undefined);
  return (
    <>
      <button type="button" class="button round" aria-label="Menu" onClick={() => setOpen("menu")}>
        <Icon name="menu" />
      </button>
      {open === "menu" && (
        <Sheet title={game.title} onClose={close}>
          <Settings kit={game.kit} />
          <button type="button" class="button" onClick={() => setOpen("rules")}>
            How to play
          </button>
          {offers.download && (
            <button type="button" class="button" onClick={offers.download}>
              Download the record
            </button>
          )}
          {children}
          <a class="button" href={href("new", game.name)}>
            New game
          </a>
        </Sheet>
      )}
      {open === "rules" && (
        <Sheet title={`How to play ${game.title}`} onClose={close}>
          <div class="rules">
            <game.kit.Rules />
          </div>
        </Sheet>
      )}
    </>
  );
}
