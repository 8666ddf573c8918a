// Written by `make types` from the Python types, where each field is explained.

export interface Choice {
  name: string;
  title: string;
  blurb: string;
}

export interface TwistListing {
  name: string;
  title: string;
  blurb: string;
  variant: string;
  rules: Record<string, unknown>;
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
  twists: TwistListing[];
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
    "twists": [
      {
        "name": "giants",
        "title": "Giants",
        "blurb": "Two of your tiles are giants and the other six are weak, so choose their moments.",
        "variant": "even",
        "rules": {
          "budgets": [2,2,2,2,2,2,11,11]
        }
      },
      {
        "name": "avalanche",
        "title": "Avalanche",
        "blurb": "Nearly every notch is full, so one match can sweep the board.",
        "variant": "even",
        "rules": {
          "budgets": [10,10,10,10,11,11,11,12],
          "bonus": 5
        }
      },
      {
        "name": "blanks",
        "title": "Blanks",
        "blurb": "Two of your tiles are blank and must be sheltered, while one has every stud.",
        "variant": "even",
        "rules": {
          "budgets": [0,0,5,5,5,5,5,12]
        }
      },
      {
        "name": "equals",
        "title": "Equals",
        "blurb": "Every tile has seven studs, so matches are everywhere and only shape counts.",
        "variant": "even",
        "rules": {
          "budgets": [7,7,7,7,7,7,7,7]
        }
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
    "tagline": "Break their crystals. Mind your own.",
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
    "twists": [
      {
        "name": "siege",
        "title": "Siege",
        "blurb": "Towers and rubble stop straight shots, and high ground adds 1 to each strike.",
        "variant": "siege",
        "rules": {}
      },
      {
        "name": "brittle",
        "title": "Brittle",
        "blurb": "Crystals have less health, so most hits break them outright.",
        "variant": "classic",
        "rules": {
          "units": [
            {
              "name": "swordsman",
              "health": 4
            },
            {
              "name": "knight",
              "health": 4
            },
            {
              "name": "pikeman",
              "health": 2
            },
            {
              "name": "axeman",
              "health": 3
            },
            {
              "name": "berserker",
              "health": 2
            },
            {
              "name": "guard",
              "health": 5
            },
            {
              "name": "lancer",
              "health": 3
            },
            {
              "name": "ram",
              "health": 2
            },
            {
              "name": "crossbowman",
              "health": 3
            },
            {
              "name": "ballista",
              "health": 2
            },
            {
              "name": "catapult",
              "health": 2
            },
            {
              "name": "slinger",
              "health": 2
            }
          ]
        }
      },
      {
        "name": "artillery",
        "title": "Artillery",
        "blurb": "Every striker lobs at three cells two steps away, and none can reach its neighbours.",
        "variant": "classic",
        "rules": {
          "units": [
            {
              "name": "swordsman",
              "shot": "lob",
              "strikes": [[-1,2,3],[0,2,3],[1,2,3]]
            },
            {
              "name": "knight",
              "shot": "lob",
              "strikes": [[-1,2,3],[0,2,3],[1,2,3]]
            },
            {
              "name": "pikeman",
              "shot": "lob",
              "strikes": [[-1,2,3],[0,2,3],[1,2,3]]
            },
            {
              "name": "axeman",
              "shot": "lob",
              "strikes": [[-1,2,3],[0,2,3],[1,2,3]]
            },
            {
              "name": "berserker",
              "shot": "lob",
              "strikes": [[-1,2,3],[0,2,3],[1,2,3]]
            },
            {
              "name": "guard",
              "shot": "lob",
              "strikes": [[-1,2,3],[0,2,3],[1,2,3]]
            },
            {
              "name": "lancer",
              "shot": "lob",
              "strikes": [[-1,2,4],[0,2,4],[1,2,4]]
            },
            {
              "name": "ram",
              "shot": "lob",
              "strikes": [[-1,2,4],[0,2,4],[1,2,4]]
            },
            {
              "name": "archer",
              "shot": "lob",
              "strikes": [[-1,2,4],[0,2,4],[1,2,4]]
            },
            {
              "name": "crossbowman",
              "shot": "lob",
              "strikes": [[-1,2,3],[0,2,3],[1,2,3]]
            },
            {
              "name": "ballista",
              "shot": "lob",
              "strikes": [[-1,2,3],[0,2,3],[1,2,3]]
            },
            {
              "name": "catapult",
              "strikes": [[-1,2,3],[0,2,3],[1,2,3]]
            },
            {
              "name": "slinger",
              "strikes": [[-1,2,3],[0,2,3],[1,2,3]]
            }
          ]
        }
      },
      {
        "name": "granite",
        "title": "Granite",
        "blurb": "All but the towers have twice the health, so wound now to break later.",
        "variant": "classic",
        "rules": {
          "units": [
            {
              "name": "swordsman",
              "health": 10
            },
            {
              "name": "knight",
              "health": 10
            },
            {
              "name": "pikeman",
              "health": 6
            },
            {
              "name": "axeman",
              "health": 8
            },
            {
              "name": "berserker",
              "health": 6
            },
            {
              "name": "guard",
              "health": 12,
              "strikes": [[-1,0,2],[0,1,2],[1,0,2]]
            },
            {
              "name": "lancer",
              "health": 8
            },
            {
              "name": "ram",
              "health": 6
            },
            {
              "name": "archer",
              "health": 4
            },
            {
              "name": "crossbowman",
              "health": 8
            },
            {
              "name": "ballista",
              "health": 6
            },
            {
              "name": "catapult",
              "health": 6
            },
            {
              "name": "slinger",
              "health": 6,
              "strikes": [[-1,2,3],[1,2,3]]
            }
          ]
        }
      },
      {
        "name": "brawl",
        "title": "Brawl",
        "blurb": "Every striker hits the three cells in front of it, so a boxed-in crystal is safe.",
        "variant": "classic",
        "rules": {
          "units": [
            {
              "name": "swordsman",
              "strikes": [[-1,1,3],[0,1,3],[1,1,3]]
            },
            {
              "name": "knight",
              "strikes": [[-1,1,3],[0,1,3],[1,1,3]]
            },
            {
              "name": "pikeman",
              "strikes": [[-1,1,3],[0,1,3],[1,1,3]]
            },
            {
              "name": "axeman",
              "strikes": [[-1,1,3],[0,1,3],[1,1,3]]
            },
            {
              "name": "berserker",
              "strikes": [[-1,1,3],[0,1,3],[1,1,3]]
            },
            {
              "name": "guard",
              "strikes": [[-1,1,3],[0,1,3],[1,1,3]]
            },
            {
              "name": "lancer",
              "strikes": [[-1,1,4],[0,1,4],[1,1,4]]
            },
            {
              "name": "ram",
              "strikes": [[-1,1,4],[0,1,4],[1,1,4]]
            },
            {
              "name": "archer",
              "shot": "melee",
              "strikes": [[-1,1,4],[0,1,4],[1,1,4]]
            },
            {
              "name": "crossbowman",
              "shot": "melee",
              "strikes": [[-1,1,3],[0,1,3],[1,1,3]]
            },
            {
              "name": "ballista",
              "shot": "melee",
              "strikes": [[-1,1,3],[0,1,3],[1,1,3]]
            },
            {
              "name": "catapult",
              "shot": "melee",
              "strikes": [[-1,1,3],[0,1,3],[1,1,3]]
            },
            {
              "name": "slinger",
              "shot": "melee",
              "strikes": [[-1,1,3],[0,1,3],[1,1,3]]
            }
          ]
        }
      },
      {
        "name": "crossfire",
        "title": "Crossfire",
        "blurb": "Every striker fires three cells ahead and three behind, through friend and foe alike.",
        "variant": "classic",
        "rules": {
          "units": [
            {
              "name": "swordsman",
              "shot": "straight",
              "strikes": [[0,1,3],[0,2,3],[0,3,3],[0,-1,3],[0,-2,3],[0,-3,3]]
            },
            {
              "name": "knight",
              "shot": "straight",
              "strikes": [[0,1,3],[0,2,3],[0,3,3],[0,-1,3],[0,-2,3],[0,-3,3]]
            },
            {
              "name": "pikeman",
              "shot": "straight",
              "strikes": [[0,1,3],[0,2,3],[0,3,3],[0,-1,3],[0,-2,3],[0,-3,3]]
            },
            {
              "name": "axeman",
              "shot": "straight",
              "strikes": [[0,1,3],[0,2,3],[0,3,3],[0,-1,3],[0,-2,3],[0,-3,3]]
            },
            {
              "name": "berserker",
              "shot": "straight",
              "strikes": [[0,1,3],[0,2,3],[0,3,3],[0,-1,3],[0,-2,3],[0,-3,3]]
            },
            {
              "name": "guard",
              "shot": "straight",
              "strikes": [[0,1,1],[0,2,1],[0,3,1],[0,-1,1],[0,-2,1],[0,-3,1]]
            },
            {
              "name": "lancer",
              "shot": "straight",
              "strikes": [[0,1,4],[0,2,4],[0,3,4],[0,-1,4],[0,-2,4],[0,-3,4]]
            },
            {
              "name": "ram",
              "shot": "straight",
              "strikes": [[0,1,4],[0,2,4],[0,3,4],[0,-1,4],[0,-2,4],[0,-3,4]]
            },
            {
              "name": "archer",
              "strikes": [[0,1,4],[0,2,4],[0,3,4],[0,-1,4],[0,-2,4],[0,-3,4]]
            },
            {
              "name": "crossbowman",
              "strikes": [[0,1,3],[0,2,3],[0,3,3],[0,-1,3],[0,-2,3],[0,-3,3]]
            },
            {
              "name": "ballista",
              "strikes": [[0,1,2],[0,2,2],[0,3,2],[0,-1,2],[0,-2,2],[0,-3,2]]
            },
            {
              "name": "catapult",
              "shot": "straight",
              "strikes": [[0,1,3],[0,2,3],[0,3,3],[0,-1,3],[0,-2,3],[0,-3,3]]
            },
            {
              "name": "slinger",
              "shot": "straight",
              "strikes": [[0,1,2],[0,2,2],[0,3,2],[0,-1,2],[0,-2,2],[0,-3,2]]
            }
          ]
        }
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
      "First",
      "Second"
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
        "title": "Threats",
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
    "guided_lessons": 4
  }
];
