import "./keys.css";

const MOVING = {
  "1 to 8": "Choose a piece from your hand",
  Arrows: "Move between cells. While aiming, turn",
  Enter: "Go on to the next step, or play the move",
  Escape: "Go back one step",
};
const WATCHING = { Arrows: "Move between cells. In a review, step through the moves" };

interface Props {
  watching?: boolean;
  undo?: boolean;
  hint?: boolean;
}

/** Lists the keys that work in this game. */
export function Keys({ watching, undo, hint }: Props) {
  const keys = {
    ...(watching ? WATCHING : MOVING),
    Tab: "Go between the hands, the board and the buttons",
    ...(undo && !watching && { U: "Take back your last move" }),
    ...(hint && !watching && { H: "Show a good move" }),
  };
  return (
    <dl class="keys">
      {Object.entries(keys).map(([key, meaning]) => (
        <div key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
