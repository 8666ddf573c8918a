import { effect } from "@preact/signals";
import { render } from "preact";
import { served } from "./link/hosting";
import { muted } from "./link/preferences";
import { App } from "./screens/App";
import { startSite } from "./site/start";
import { listenForTaps, setMuted } from "./sound/player";
import "./styles/base.css";

effect(() => setMuted(muted.value));
listenForTaps();
if (!served) startSite();

render(<App />, document.getElementById("app") as HTMLElement);
