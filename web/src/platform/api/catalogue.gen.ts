// Written by `make types` from the Python types, where each field is explained.

export interface Choice {
  name: string;
  title: string;
  blurb: string;
}

export interface LessonListing {
  title: string;
  topic: "rules" | "play";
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
  goal: string;
  lessons: LessonListing[];
  guided_lessons: number;
}

export type GameName = "coterie" | "bulwark";

export const FIRST_DAILY = "2026-12-01";

export const catalogue: Listing[] = [
  {
    "name": "coterie",
    "title": "Coterie",
    "tagline": "Flip their tiles. Own the board.",
    "variants": [
      {
        "name": "classic",
        "title": "Classic",
        "blurb": "Most tiles wins. The second player places the last tile."
      },
      {
        "name": "even",
        "title": "Even",
        "blurb": "The first player starts 3 ahead. Closer, and never drawn."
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
    "fair_variant": "even",
    "goal": "Own more tiles than they do when the board is full.",
    "lessons": [
      {
        "title": "Take a tile",
        "topic": "rules"
      },
      {
        "title": "An exact match",
        "topic": "rules"
      },
      {
        "title": "A cascade",
        "topic": "rules"
      },
      {
        "title": "Wear",
        "topic": "rules"
      },
      {
        "title": "Hide a weak side",
        "topic": "play"
      },
      {
        "title": "Use the corners",
        "topic": "play"
      },
      {
        "title": "Read the other hand",
        "topic": "play"
      },
      {
        "title": "Keep a tile for last",
        "topic": "play"
      }
    ],
    "guided_lessons": 3
  },
  {
    "name": "bulwark",
    "title": "Bulwark",
    "tagline": "Shatter their crystals. Mind your own.",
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
    "fair_variant": "classic",
    "goal": "Break more crystals than you lose before the board is full.",
    "lessons": [
      {
        "title": "Break a crystal",
        "topic": "rules"
      },
      {
        "title": "Aiming",
        "topic": "rules"
      },
      {
        "title": "Spare your knight",
        "topic": "rules"
      },
      {
        "title": "The reserve",
        "topic": "rules"
      },
      {
        "title": "Siege walls",
        "topic": "rules"
      },
      {
        "title": "Stand out of reach",
        "topic": "play"
      },
      {
        "title": "Wound now, break later",
        "topic": "play"
      },
      {
        "title": "Tower and guard first",
        "topic": "play"
      },
      {
        "title": "Keep heavy strikers",
        "topic": "play"
      }
    ],
    "guided_lessons": 3
  }
];
