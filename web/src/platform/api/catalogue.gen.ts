// Written by `make types` from the Python types, where each field is explained.

export interface Choice {
  name: string;
  title: string;
  blurb: string;
}

export interface Listing {
  name: string;
  title: string;
  tagline: string;
  variants: Choice[];
  opponents: Choice[];
  seats: string[];
  kinder_seat: number | null;
  fair_variant: string;
}

export type GameName = "coterie" | "bulwark";

export const catalogue: Listing[] = [
  {
    "name": "coterie",
    "title": "Coterie",
    "tagline": "Match a notch exactly, and the tile that you take fires too.",
    "variants": [
      {
        "name": "classic",
        "title": "Classic",
        "blurb": "Most tiles wins. The second seat has the last word."
      },
      {
        "name": "even",
        "title": "Even",
        "blurb": "The first seat adds 3 to its score. Fair, and never drawn."
      }
    ],
    "opponents": [
      {
        "name": "apprentice",
        "title": "Apprentice",
        "blurb": "New to the game, and happy to be here."
      },
      {
        "name": "rival",
        "title": "Rival",
        "blurb": "Takes what it can, and minds its weak sides."
      },
      {
        "name": "curator",
        "title": "Curator",
        "blurb": "Always asks what you will do next."
      },
      {
        "name": "scholar",
        "title": "Scholar",
        "blurb": "Knows the theory, but can fumble the finish."
      },
      {
        "name": "doyen",
        "title": "Doyen",
        "blurb": "Looks far ahead, and has seen it all before."
      }
    ],
    "seats": [
      "First",
      "Second"
    ],
    "kinder_seat": 1,
    "fair_variant": "even"
  },
  {
    "name": "bulwark",
    "title": "Bulwark",
    "tagline": "Each crystal strikes once, friend or foe, from a hidden hand.",
    "variants": [
      {
        "name": "classic",
        "title": "Classic",
        "blurb": "Open ground. Break more crystals than you lose."
      },
      {
        "name": "siege",
        "title": "Siege",
        "blurb": "Towers and rubble stop straight shots. High ground adds 1."
      }
    ],
    "opponents": [
      {
        "name": "squire",
        "title": "Squire",
        "blurb": "Swings hard, when it remembers to aim."
      },
      {
        "name": "sergeant",
        "title": "Sergeant",
        "blurb": "Charges at wherever you last played."
      },
      {
        "name": "marshal",
        "title": "Marshal",
        "blurb": "Strikes well, and looks after the wounded."
      },
      {
        "name": "warden",
        "title": "Warden",
        "blurb": "Counts your reserve before every move."
      },
      {
        "name": "castellan",
        "title": "Castellan",
        "blurb": "Keeps to the edges, and saves its best for last."
      },
      {
        "name": "regent",
        "title": "Regent",
        "blurb": "Plans ahead, and expects you to be greedy."
      },
      {
        "name": "sovereign",
        "title": "Sovereign",
        "blurb": "Bides its time, and sees the end coming."
      }
    ],
    "seats": [
      "Defender",
      "Attacker"
    ],
    "kinder_seat": null,
    "fair_variant": "classic"
  }
];
