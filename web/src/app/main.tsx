import { effect } from "@preact/signals";
import { render } from "preact";
import { hasServer } from "../platform/browser/hosting";
import { startSite } from "../platform/site/start";
import { listenForTaps, setMuted } from "../platform/sound/player";
import { muted } from "../platform/storage/preferences";
import { App } from "./App";
import "../ui/styles/base.css";

effect(() => setMuted(muted.value));
listenForTaps();
if (!hasServer) startSite();

render(<App />, document.getElementById("app") as HTMLElement);
