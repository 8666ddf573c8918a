// A Vite plugin that puts the script which explains a failed start ahead of the app's own.

import { readFileSync } from "node:fs";

const SOURCE = new URL("src/app/startup/check.js", import.meta.url);
const NAME = "check.js";

export function startCheck() {
  return {
    name: "start-check",
    apply: "build",
    buildStart() {
      this.emitFile({ type: "asset", name: NAME, source: readFileSync(SOURCE) });
    },
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle }) {
        const { fileName } = Object.values(bundle).find(({ names }) => names?.includes(NAME));
        const app = '<script type="module"';
        return html.replace(app, `<script defer src="./${fileName}"></script>\n    ${app}`);
      },
    },
  };
}
