import type { ComponentChildren } from "preact";
import type { Choice } from "../../platform/api/catalogue.gen";
import type { RuleChange } from "../../platform/api/messages.gen";
import { useRestored } from "../../platform/router/restore";
import { href } from "../../platform/router/routes";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import type { Game } from "../board/gameUi";
import type { GameActions } from "../controller/controller";
import { HouseRules } from "../rules/HouseRules";
import { Keys } from "./Keys";
import { SendLink } from "./SendLink";
import { Settings } from "./Settings";
import "../../ui/styles/rules.css";
import "./menu.css";

interface Props {
  game: Game;
  actions: GameActions;
  /** A sentence for each move so far. */
  moves: string[];
  /** What differs from the standard rules, if anything does. */
  house?: RuleChange[];
  twist?: Choice;
  /** Whether this kind of game allows undo and hints. */
  assists?: boolean;
  watching?: boolean;
  children: ComponentChildren;
}

export function Menu({ game, actions, moves, house, twist, assists, watching, children }: Props) {
  const [open, setOpen] = useRestored<"menu" | "moves" | "house" | "rules" | "keys" | "link">(
    "menu",
  );
  const close = () => setOpen(undefined);
  return (
    <>
      <IconButton icon="menu" label="Menu" onPress={() => setOpen("menu")} />
      {open === "menu" && (
        <Sheet title={game.title} onClose={close}>
          <div class="game-menu">
            {assists && actions.hint && (
              <Button
                class="menu-hint"
                onClick={() => {
                  close();
                  actions.hint?.();
                }}
              >
                Hint
              </Button>
            )}
            {moves.length > 0 && (
              <Button action="moves" onClick={() => setOpen("moves")}>
                Moves so far
              </Button>
            )}
            {house && (
              <Button action="house-rules" onClick={() => setOpen("house")}>
                {twist ? `The twist: ${twist.title}` : "House rules"}
              </Button>
            )}
            {actions.review && (
              <Button action="review" onClick={actions.review}>
                Review
              </Button>
            )}
            {actions.download && (
              <Button data-once onClick={actions.download}>
                Download the record
              </Button>
            )}
            {actions.links && <Button onClick={() => setOpen("link")}>Send as a link</Button>}
            {children}
            <Button onClick={() => setOpen("rules")}>How to play</Button>
            <Button onClick={() => setOpen("keys")}>Keys</Button>
            <Button href={href("ladder", game.name)}>New game</Button>
          </div>
          <Settings ui={game.ui} />
        </Sheet>
      )}
      {open === "moves" && moves.length > 0 && (
        <Sheet title="Moves so far" scrolledTo="end" onClose={close}>
          <ol class="moves">
            {moves.map((sentence, ply) => (
              <li key={ply}>{sentence}</li>
            ))}
          </ol>
        </Sheet>
      )}
      {open === "house" && house && <HouseRules changes={house} twist={twist} onClose={close} />}
      {open === "keys" && (
        <Sheet title="Keys" onClose={close}>
          <Keys
            watching={watching}
            undo={assists || !!actions.undo}
            hint={assists || !!actions.hint}
          />
        </Sheet>
      )}
      {open === "link" && actions.links && (
        <Sheet title="Send as a link" onClose={close}>
          <SendLink make={actions.links} />
        </Sheet>
      )}
      {open === "rules" && (
        <Sheet title={`How to play ${game.title}`} onClose={close}>
          {house && (
            <p class="note">These are the standard rules. This game has house rules too.</p>
          )}
          <div class="rules">
            <game.ui.Rules />
          </div>
        </Sheet>
      )}
    </>
  );
}
