import { effect } from "@preact/signals";
import { render } from "preact";
import { startOnline } from "../features/online/client/startup";
import { abandonRequests, retryNow } from "../platform/api/requests";
import { hasServer } from "../platform/browser/hosting";
import { onWake } from "../platform/browser/waking";
import { route } from "../platform/router/router";
import { startServed } from "../platform/site/served";
import { startSite } from "../platform/site/start";
import { listenForTaps, setMuted } from "../platform/sound/player";
import { startMigration } from "../saves/firstRelease";
import { followLinkGames } from "../saves/linkGames";
import { muted } from "../saves/preferences";
import { trackKeyboard } from "../ui/keyboard";
import { guardPresses } from "../ui/pressGuard";
import { surviveTranslation } from "../ui/translation";
import { App } from "./App";
import "../ui/styles/base.css";
import "./startup/startup-notice.css";

guardPresses();
trackKeyboard();
surviveTranslation();
effect(() => setMuted(muted.value));
listenForTaps();
route.subscribe(abandonRequests);
onWake(retryNow);
if (hasServer) {
  startServed();
  startOnline();
} else startSite();
startMigration();
followLinkGames();

render(<App />, document.getElementById("app") as HTMLElement);
// The notice that stands in the page for as long as the app has not started.
document.getElementById("startup-notice")?.remove();
