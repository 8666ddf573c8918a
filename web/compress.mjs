// Writes a Brotli copy of each file: node compress.mjs SOURCE TARGET [SOURCE TARGET ...]

import { readFile, rename, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";

/** Above this many bytes, the best quality would slow the build too much. */
const LARGE = 100_000;

async function compress(source, target) {
  const data = await readFile(source);
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: data.length > LARGE ? 9 : 11,
    [constants.BROTLI_PARAM_LGWIN]: 24,
    [constants.BROTLI_PARAM_SIZE_HINT]: data.length,
  };
  await writeFile(`${target}.part`, await promisify(brotliCompress)(data, { params }));
  await rename(`${target}.part`, target);
}

const names = process.argv.slice(2);
const jobs = [];
while (names.length) jobs.push(compress(...names.splice(0, 2)));
await Promise.all(jobs);
