import { effect } from "@preact/signals";
import { render } from "preact";
import { muted } from "./link/preferences";
import { App } from "./screens/App";
import { listenForTaps, setMuted } from "./sound/player";
import "./styles/base.css";

effect(() => setMuted(muted.value));
listenForTaps();

render(<App />, document.getElementById("app") as HTMLElement);
