/** Each player reads this once in a game, before they take their seat. */
export function Trust() {
  return (
    <p class="fine-print" data-trust>
      This is a game on trust. Each link carries the whole deal, and no server checks it.
    </p>
  );
}
