import type { Draft } from "../../platform/api/messages.gen";
import { hasServer } from "../../platform/browser/hosting";
import { useRestored } from "../../platform/router/restore";
import type { Game } from "../../play/board/gameUi";
import { randomNumber } from "../../saves/ids";
import { Button } from "../../ui/Button";
import { Options } from "../../ui/Options";
import { Sheet } from "../../ui/Sheet";
import { beginGame } from "../history/open";
import { LinkGameForm } from "../linkGames/NewLinkGame";
import { NameForm } from "../online/components/NameForm";
import { makeInvitation } from "../online/Invite";
import { defaultStart } from "../solo/start";

type Company = "computer" | "here" | "online";

const COMPANY: { value: Company; title: string; blurb: string }[] = [
  { value: "computer", title: "Computer", blurb: "House games do not count for the ladder." },
  { value: "here", title: "Two players", blurb: "Take turns at this screen." },
  { value: "online", title: "A friend", blurb: "You get a link to send. They see your rules." },
];

interface Props {
  game: Game;
  draft: Draft;
  onClose(): void;
}

/** Starts a game under a draft's rules. */
export function PlaySheet({ game, draft: { variant, rules }, onClose }: Props) {
  const usual = defaultStart(game);
  const [company, setCompany] = useRestored<Company>("company", "computer");
  const [opponent, setOpponent] = useRestored("opponent", usual.opponent);
  const [seat, setSeat] = useRestored("seat", usual.seat);

  function start() {
    const players = company === "here" ? { opponent: null, seat: 0 as const } : { opponent, seat };
    beginGame(game.name, "start", {
      ...usual,
      variant,
      rules,
      ...players,
      ranked: false,
      seed: randomNumber(),
    });
  }

  return (
    <Sheet title="Play your rules" onClose={onClose}>
      <Options legend="Players" inRow options={COMPANY} value={company} onChange={setCompany} />
      {company === "computer" && (
        <div class="workshop-choices">
          <Options
            legend="Opponent"
            inRow
            options={game.opponents.map(({ name, title }) => ({ value: name, title }))}
            value={opponent}
            onChange={setOpponent}
          />
          <Options<typeof seat>
            legend="You move"
            inRow
            options={[
              { value: 0, title: "First" },
              { value: 1, title: "Second" },
              ...(game.kinder_seat === null ? [{ value: null, title: "Toss a coin" }] : []),
            ]}
            value={seat}
            onChange={setSeat}
          />
        </div>
      )}
      {company === "online" && !hasServer && (
        <LinkGameForm game={game} rules={{ variant, rules }} />
      )}
      {company === "online" && hasServer && (
        <NameForm
          action="Make the invitation"
          onSubmit={(name) => makeInvitation(game.name, variant, name, rules)}
        />
      )}
      {company !== "online" && (
        <Button gold action="start" onClick={start}>
          Start
        </Button>
      )}
    </Sheet>
  );
}
