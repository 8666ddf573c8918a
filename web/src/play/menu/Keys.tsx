import "./keys.css";

const KEYS = {
  "1 to 8": "Choose a piece from your hand",
  Arrows: "Move between cells. While aiming, turn. In a review, step",
  Enter: "Go on to the next stage, or play the move",
  Escape: "Go back one stage",
  Tab: "Go between the hands, the board and the buttons",
  U: "Undo, where it is allowed",
  H: "Show a good move, where it is allowed",
};

export function Keys() {
  return (
    <dl class="keys">
      {Object.entries(KEYS).map(([key, meaning]) => (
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
