import type { OnlineController } from "../client/controller";

/** Shows whether the opponent is connected. A spectator sees both players. */
export function Presence({ controller }: { controller: OnlineController }) {
  const players = controller.frame.value?.players;
  const [jade, garnet] = controller.update.value?.present ?? [];
  if (!players || controller.error.value) return <>Not connected</>;
  const declined = controller.update.value?.standing.take_back === "declined";
  return (
    <span class="presence" role="status">
      {controller.hello.token === null && <PresenceDot name={players.jade.name} lit={jade} />}{" "}
      <PresenceDot name={players.garnet.name} lit={garnet} />
      {declined && <b data-take-back="declined">Your move stands</b>}
      {controller.takenBack.value && <b data-take-back="allowed">Move taken back</b>}
    </span>
  );
}

function PresenceDot({ name, lit }: { name: string; lit?: boolean }) {
  return (
    <span class={lit ? "presence-dot lit" : "presence-dot"}>
      <bdi>{name}</bdi> is {lit ? "here" : "away"}
    </span>
  );
}
