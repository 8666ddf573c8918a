import { afterEach, expect, test, vi } from "vitest";
import { postJson } from "./http";

afterEach(() => vi.unstubAllGlobals());

test.each([
  [[408, 502, 503, 504, 520, 521, 522, 523, 524, 525, 526, 527, 530], "unreachable"],
  [[429, 500, 501, 531], "failed"],
])("the statuses %j mean %s, whatever the proxy's body", async (statuses, kind) => {
  for (const status of statuses)
    for (const body of ["<h1>Down</h1>", '{"title": "Down"}']) {
      vi.stubGlobal("fetch", async () => new Response(body, { status }));
      await expect(postJson("api", {}, 1000)).rejects.toMatchObject({ kind });
    }
});
