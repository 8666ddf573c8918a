// A Vite plugin that cuts the two typefaces down to what the site needs, and adds their licences.

import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { appendFile, copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import subsetFont from "subset-font";

const PACKAGES = join(import.meta.dirname, "node_modules");
const SUBSETS = join(PACKAGES, ".cache", "fonts");

const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));
/**
 * The characters of each file, by the end of its name. A browser fetches the Western European letters
 * only to show a name that has one. Others use a system font.
 */
const PARTS = {
  "": `${range(0x20, 0x7e)}\u00a0±·×–—‘’“”…‹›−•`,
  "-accents": `${range(0xbf, 0xff)}Œœ`,
};
/** The page asks for `geometricPrecision`, so it has no use for hinting. */
const OPTIONS = { keepFeatures: ["kern", "liga", "lnum", "tnum"], noHinting: true };
const WEIGHTS = { cinzel: [600], "alegreya-sans": [500, 700] };

/** The path of a font's subset. Making one takes a second, so it is kept. */
async function subset(font, characters) {
  const kept = join(
    SUBSETS,
    hash("sha256", `${hash("sha256", font)}${characters}${JSON.stringify(OPTIONS)}`),
  );
  if (!existsSync(kept)) {
    await writeFile(kept, await subsetFont(font, characters, OPTIONS));
  }
  return kept;
}

async function writeSubsets() {
  await mkdir(SUBSETS, { recursive: true });
  for (const [family, weights] of Object.entries(WEIGHTS)) {
    for (const weight of weights) {
      const file = `${family}/files/${family}-latin-${weight}-normal.woff2`;
      const whole = await readFile(join(PACKAGES, "@fontsource", file));
      for (const [part, characters] of Object.entries(PARTS)) {
        await copyFile(
          await subset(whole, characters),
          join(SUBSETS, `${family}-${weight}${part}.woff2`),
        );
      }
    }
  }
}

/** Stylesheets name a subset as `@fonts/FAMILY-WEIGHT.woff2`. `notices` is a file of the build. */
export function fonts(notices) {
  return {
    name: "fonts",
    apply: (_, { mode }) => mode !== "test",
    config: () => ({ resolve: { alias: { "@fonts": SUBSETS } } }),
    buildStart: writeSubsets,
    async writeBundle({ dir }) {
      for (const family of Object.keys(WEIGHTS)) {
        const licence = await readFile(join(PACKAGES, "@fontsource", family, "LICENSE"), "utf8");
        await appendFile(join(dir, notices), `\n## @fontsource/${family} (OFL-1.1)\n\n${licence}`);
      }
    },
  };
}
