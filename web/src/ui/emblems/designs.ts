// Each opponent's emblem, as SVG paths on a grid of 64 by 64.

export interface Design {
  outline: string;
  colour: string;
  /** The filled part of the picture. Where two of its shapes overlap, they leave a hole. */
  solid?: string;
  /** The part that is drawn with a pen. */
  lines?: string;
}

const OCTAGON = "M20 3h24l17 17v24L44 61H20L3 44V20z";
const SHIELD = "M32 2c8 4 17 5 26 5v23c0 16-12 26-26 32C18 56 6 46 6 30V7c9 0 18-1 26-5z";

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

const chevron = (y: number) => `M32 ${y}l15 9v6l-15-9-15 9v-6z`;

/** A plain emblem, for an opponent that has none of its own. */
export const PLAIN: Design = { outline: OCTAGON, colour: "#4b5563", solid: disc(32, 32, 9) };

/** By the opponent's name. The comments say what each picture shows. */
export const DESIGNS: Record<string, Design> = {
  // A seedling.
  apprentice: {
    outline: OCTAGON,
    colour: "#3f7d3a",
    solid: "M31 37c-11 1-16-5-16-14 10-1 17 4 16 14zM33 31c-1-11 5-17 16-16 1 11-5 17-16 16z",
    lines: "M32 47V36q0-4 3-7M23 48h18",
  },
  // A fox.
  rival: {
    outline: OCTAGON,
    colour: "#b04a1c",
    solid:
      "M17 15l11 9h8l11-9 1 15 3 6-12 6-7 10-7-10-12-6 3-6z" +
      "M21 31l7 3v3l-5-1zM43 31l-7 3v3l5-1zM29.5 44h5L32 47.5zM20 21l4 4-4 2zM44 21l-4 4 4 2z",
  },
  // A key.
  curator: {
    outline: OCTAGON,
    colour: "#1c7480",
    solid: `${disc(32, 21, 10)}M32 15l5 6-5 6-5-6zM30 31h4v9h8v4h-4v3h4v4h-8v2h-4z`,
  },
  // An open book.
  scholar: {
    outline: OCTAGON,
    colour: "#2f4f9e",
    solid:
      "M31 23c-4-4-10-5-17-4v22c7-1 13 0 17 4zM33 23c4-4 10-5 17-4v22c-7-1-13 0-17 4z" +
      "M18 24l9 2v2l-9-2zM18 29l9 2v2l-9-2zM18 34l9 2v2l-9-2z" +
      "M46 24l-9 2v2l9-2zM46 29l-9 2v2l9-2zM46 34l-9 2v2l9-2z",
    lines: "M16 45q10-1 16 4 6-5 16-4",
  },
  // An owl.
  doyen: {
    outline: OCTAGON,
    colour: "#5d2f8f",
    solid:
      "M16 13l9 5q7-2 14 0l9-5-1 10q2 4 1 10c-1 10-8 17-16 21-8-4-15-11-16-21q-1-6 1-10z" +
      `${disc(25, 28, 6)}${disc(39, 28, 6)}${disc(25.5, 28, 2.4)}${disc(38.5, 28, 2.4)}` +
      "M32 33l3 3-3 6-3-6z",
  },
  // A pennant.
  squire: {
    outline: SHIELD,
    colour: "#5d7a2c",
    solid: "M26 18c8-3 14 3 24 0l-6 7 6 7c-10 3-16-3-24 0zM23 10l3 6h-6z",
    lines: "M23 16v31",
  },
  // Three stripes.
  sergeant: { outline: SHIELD, colour: "#9a5a1c", solid: [13, 22, 31].map(chevron).join("") },
  // Crossed swords.
  marshal: {
    outline: SHIELD,
    colour: "#a3262f",
    solid: "M17 15l6 1 18 20-3 3-20-18zM47 15l-6 1-7.5 8.3 4.8 5.4L46 21zM26 31l5 4-5 4-3-3z",
    lines: "M36 42l8-8M40 38l5 6M28 42l-8-8M24 38l-5 6",
  },
  // A watchful eye.
  warden: {
    outline: SHIELD,
    colour: "#1c6f68",
    solid: `M13 32q19-20 38 0-19 20-38 0z${disc(32, 32, 7.5)}${disc(32, 32, 3.5)}`,
    lines: "M32 13v4M20 16l2 4M44 16l-2 4M32 47v4",
  },
  // A tower.
  castellan: {
    outline: SHIELD,
    colour: "#465a78",
    solid:
      "M19 14h6v5h4v-5h6v5h4v-5h6v10l-4 3 2 21H21l2-21-4-3z" +
      "M28 48v-7a4 4 0 0 1 8 0v7zM31 26h2v7h-2z",
  },
  // An hourglass.
  regent: {
    outline: SHIELD,
    colour: "#27409a",
    solid: "M26 22h12l-6 7zM32 36l8 8H24z",
    lines: "M20 15h24M22 47h20M23 15c0 10 1 10 7 16-6 6-7 6-7 16M41 15c0 10-1 10-7 16 6 6 7 6 7 16",
  },
  // A crown.
  sovereign: {
    outline: SHIELD,
    colour: "#6a2279",
    solid:
      "M15 23l10 7 7-12 7 12 10-7-5 16H20zM21 41h22v4H21zM32 28l3 4-3 4-3-4z" +
      `${disc(15, 20, 2.5)}${disc(32, 14, 3)}${disc(49, 20, 2.5)}`,
  },
};
