// @vitest-environment happy-dom

import { h, render } from "preact";
import { act } from "preact/test-utils";
import { expect, test } from "vitest";
import { FakeTransport } from "../../platform/testing/fakeTransport";
import { Follow } from "./Follow";

test.each([
  ["refused", 0],
  ["failed", 1],
])("a link that is %s is asked for once, and offers %i ways to retry", async (kind, buttons) => {
  const api = new FakeTransport();
  await act(() => render(h(Follow, { code: "cut-short", key: kind }), document.body));
  await act(() => api.request("follow").fail(kind));
  const failure = document.querySelector("[data-request=failed]");
  expect([api.sent.length, failure.querySelectorAll("button").length]).toEqual([1, buttons]);
});
