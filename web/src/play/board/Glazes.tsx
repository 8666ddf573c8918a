const RADIAL = {
  "glaze-jade": ["#6fdcb6", "#2f9c79"],
  "glaze-garnet": ["#a01a39", "#56081b"],
  "glaze-stud": ["#fffbe6", "#f7b93c"],
};

/** Hidden SVG gradients, defined once and used as fills by every flat piece. */
export function Glazes() {
  return (
    <svg class="unseen" width="1" height="1" aria-hidden="true">
      {Object.entries(RADIAL).map(([id, [light, dark]]) => (
        <radialGradient key={id} id={id} cx="0.32" cy="0.26" r="0.9">
          <stop offset="0" stop-color={light} />
          <stop offset="1" stop-color={dark} />
        </radialGradient>
      ))}
    </svg>
  );
}
