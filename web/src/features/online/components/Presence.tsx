import type { OnlineLink } from "../client/controller";

/** Who else is connected: the rival, or for a watcher both players. */
export function Presence({ link }: { link: OnlineLink }) {
  const players = link.frame.value?.players;
  const [jade, garnet] = link.news.value?.present ?? [];
  if (!players || link.trouble.value) return <>Not connected</>;
  return (
    <span class="presence" role="status">
      {link.hello.token === null && <Lamp name={players.jade.name} lit={jade} />}{" "}
      <Lamp name={players.garnet.name} lit={garnet} />
    </span>
  );
}

function Lamp({ name, lit }: { name: string; lit?: boolean }) {
  return (
    <span class={lit ? "lamp lit" : "lamp"}>
      <bdi>{name}</bdi> is {lit ? "here" : "away"}
    </span>
  );
}
