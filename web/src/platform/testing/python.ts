// Answers a unit test's requests with the real Python API, from one child process.

import { execFileSync, spawn } from "node:child_process";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { afterAll } from "vitest";
import { ApiError } from "../api/errors";
import type { Transport } from "../api/transport";

const ROOT = resolve(import.meta.dirname, "../../../..");
const PYTHON = resolve(ROOT, ".venv/bin/python");

const ANSWER_EACH_LINE = `
import sys
from stonetable.api.dispatch import dispatch
for line in sys.stdin.buffer:
    name, body = line.decode().split(" ", 1)
    sys.stdout.buffer.write(dispatch(name, body)[1].encode() + b"\\n")
    sys.stdout.flush()
`;

/** Call it at the top of a test file. The process ends after the file's last test. */
export function pythonTransport(): Transport {
  const python = spawn(PYTHON, ["-c", ANSWER_EACH_LINE], { stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface(python.stdout)[Symbol.asyncIterator]();
  afterAll(() => void python.stdin.end());
  return async (name, request) => {
    python.stdin.write(`${name} ${JSON.stringify(request)}\n`);
    const response = JSON.parse((await answers.next()).value);
    if (response.error) throw new ApiError(response.error, response.kind);
    return response;
  };
}

/** The JSON that one of the project's Python modules prints. */
export function outputOf(module: string): unknown {
  return JSON.parse(execFileSync(PYTHON, ["-m", module], { cwd: ROOT, encoding: "utf8" }));
}
