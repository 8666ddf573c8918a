import { useEffect } from "preact/hooks";
import { findGame } from "../../games";
import type { LinkJoinRequest, LinkPeek } from "../../platform/api/messages.gen";
import { useRequest } from "../../platform/api/useRequest";
import { notify, report } from "../../platform/browser/notices";
import { redirect } from "../../platform/router/router";
import { href } from "../../platform/router/routes";
import { twistOf } from "../../play/rules/choices";
import { lessons } from "../../saves/linkGames";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { isNewTo } from "../lessons/progress";
import { NameForm } from "../online/components/NameForm";
import { OpeningLink } from "../share/Follow";
import { join, receive } from "./receive";
import { Trust } from "./Trust";
import "../online/online.css";

/** Opens the link to a move. Its address is replaced, or Back would open it again. */
export function FollowMove({ code }: { code: string }) {
  const { data, error } = useRequest(() => receive(code));
  const receipt = data?.receipt;
  const refused = receipt?.verdict === "rewritten";
  useEffect(() => {
    if (!data || !receipt || refused) return;
    if (receipt.message) notify(receipt.message, { onArrival: true });
    redirect("play", data.link.game, data.link.id);
  }, [data]);

  if (data && !receipt) return <TakeSeat code={code} link={data.link} />;
  if (!data || !refused) return <OpeningLink error={error} />;
  return (
    <Page title="This link was refused">
      <div class="card padded stack" data-refused>
        <p role="alert">{receipt.message}</p>
        <Button gold href={href("play", data.link.game, data.link.id)}>
          Go to your game
        </Button>
        <p class="fine-print">
          If you both agree to the change, remove the game from Your games and open the link again.
        </p>
      </div>
    </Page>
  );
}

/** A link does not say who has opened it, and the wrong seat would show the other hand. */
function TakeSeat({ code, link }: { code: string; link: LinkPeek }) {
  const game = findGame(link.game);
  const rules = (game && twistOf(game, link)?.title) ?? (link.rules && "House rules");
  async function sit(role: LinkJoinRequest["role"], name: string, toLessons = false) {
    const address = location.hash;
    await join({ code, role, name });
    if (toLessons) lessons.at(link.id).write(1);
    else lessons.at(link.id).remove();
    if (location.hash === address) redirect("play", link.game, link.id);
  }
  const sender = <bdi>{link.sender || "A friend"}</bdi>;
  const receiver = link.receiver ? <bdi>{link.receiver}</bdi> : "you";
  // Any later link is for someone who has played already, in another browser.
  const isNewcomer = !!game && isNewTo(game) && link.ply === 1 && !link.receiver && !link.over;
  const action = link.over ? "See the last move" : link.ply > 0 ? "See the move" : "Play";

  return (
    <Page title={rules ? `${game?.title}: ${rules}` : (game?.title ?? "")}>
      <NameForm
        action={isNewcomer ? "Learn the game first" : action}
        name={link.receiver || undefined}
        alternative={isNewcomer ? action : undefined}
        onSubmit={(name, skip) => sit("receiver", name, isNewcomer && !skip)}
      >
        <p class="greeting">
          {link.ply > 0 ? (
            <>
              {sender} has sent {receiver} a move.
            </>
          ) : (
            <>{sender} wants a rematch.</>
          )}
        </p>
        {!link.over && <p>Answer it, and send a link back. There is no account, and no hurry.</p>}
        <Trust />
      </NameForm>
      <div class="secondary-actions">
        <Button quiet action="own-link" onClick={() => sit("sender", "").catch(report)}>
          {link.sender ? <span>I am {sender}, and I sent this link</span> : "I sent this link"}
        </Button>
      </div>
    </Page>
  );
}
