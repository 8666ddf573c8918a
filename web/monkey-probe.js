// Runs before the client in each tab of the monkey test (tools/monkey), and is in no build.
// It seeds chance and the date, and reports what is on the screen.

globalThis.installMonkey = ({ seed, start }) => {
  if (location.protocol === "about:") return;

  // Each page load needs numbers of its own, or two games would get one id.
  const load = Number(localStorage["monkey.loads"] ?? 0) + 1;
  localStorage["monkey.loads"] = load;
  let state = Math.imul(seed, 0x85ebca6b) + Math.imul(load, 0xc2b2ae35);
  crypto.getRandomValues = (array) => {
    for (let index = 0; index < array.length; index++) {
      state = (state + 0x9e3779b9) | 0;
      const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
      array[index] = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    }
    return array;
  };

  // Playwright's clock would also replace the events' times, which the press guard reads.
  const realNow = Date.now;
  localStorage["monkey.offset"] ??= start - realNow();
  const now = () => realNow() + Number(localStorage["monkey.offset"]);
  globalThis.Date = new Proxy(Date, {
    construct: (real, given) => new real(...(given.length > 0 ? given : [now()])),
    get: (real, name) => (name === "now" ? now : real[name]),
  });

  // Drawing the 3D table without a GPU would take most of the run.
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
  };

  // So would painting textures and shadows, which change neither the layout nor what a press hits.
  const plain = new CSSStyleSheet();
  plain.replaceSync(`*, ::before, ::after, ::backdrop {
    background-image: none !important; box-shadow: none !important; text-shadow: none !important;
    filter: none !important; backdrop-filter: none !important; }`);
  document.adoptedStyleSheets = [plain];

  // A late response arrives during a later step, as it does on a poor connection.
  const LATE_MS = 600;
  const realFetch = fetch;
  let lagging = false;
  let late = 0;
  globalThis.fetch = (...request) => {
    const response = realFetch(...request);
    if (!lagging) return response;
    late++;
    const delay = new Promise((resolve) => setTimeout(resolve, LATE_MS)).then(() => late--);
    return response.finally(() => delay);
  };

  const ROLES = ["button", "link", "tab", "slider", "radio", "checkbox", "switch", "menuitem"];
  const CONTROLS = ["a[href]", "button", "input", "select", "textarea", "summary"]
    .concat(ROLES.map((role) => `[role=${role}]`))
    .join();
  const find = (selector) => document.querySelector(selector);
  const leavesSite = (link) => link.href && link.href.split("#")[0] !== location.href.split("#")[0];
  const faceOf = (control) => control.closest("label") ?? control;
  let listed = [];

  function describe(control) {
    const name = control.ariaLabel ?? faceOf(control).textContent;
    return {
      name: name.trim().replace(/\s+/g, " ").slice(0, 50),
      kind: kindOf(control),
    };
  }

  function kindOf(control) {
    if (control.matches("[data-cell]")) return "cell";
    if (control.matches("[data-piece]")) return control.ariaDisabled === "true" ? "idle" : "piece";
    // The curtain and a unit's card cover the hand, so a move may begin by closing them.
    const cover = ".curtain button, :is(.reserve-card, .attack-card) [aria-label=Close]";
    if (control.matches(find(cover) ? cover : ".strike")) return "commit";
    if (control.matches("[data-action=remove]")) return "remove";
    if (control.matches("textarea, input:is([type=text], [type=number], :not([type]))")) {
      return "field";
    }
    return control.matches("[aria-label=Undo], [data-action=take-back]") ? "undo" : "other";
  }

  function storedPly() {
    const [, route, game, id, moves] = location.hash.split("/");
    const key = { play: `history.${id}`, daily: `daily.${game}.${id}` }[route];
    if (!key || !id) return undefined;
    if (route === "daily" && moves) return moves.length / 2;
    const { session, line } = JSON.parse(localStorage[`stonetable.${key}`] ?? "{}");
    return session?.record.moves.length ?? (line?.length ?? 0) / 2;
  }

  /** Why the page is not at rest, if it is not. */
  function unrest() {
    const play = find(".play")?.dataset;
    const solo = /^#\/(play|daily)\//.test(location.hash);
    if (!find("#app")?.querySelector(CONTROLS)) return "it has no controls";
    if (late > 0 || find(".request-status:not([data-request=done])")) {
      return "a request is unanswered";
    }
    if (!play || find("[data-request=failed]")) return undefined;
    if (play.pending) return "a move is pending";
    if (play.settled === "false") return "the board has not settled";
    if (solo && play.phase === "theirs") return "the opponent has not replied";
    const stored = storedPly();
    if (stored === undefined || stored === Number(play.ply)) return undefined;
    return `it shows ${play.ply} moves, and ${stored} are stored`;
  }

  const pause = () => new Promise((resolve) => setTimeout(resolve, 10));

  globalThis.monkey = {
    /** Waits up to `patience` milliseconds for the page to be at rest, and then describes it. */
    async look(patience) {
      if (patience > 0) lagging = false;
      const until = performance.now() + patience;
      do await pause();
      while (unrest() && performance.now() < until);
      const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      listed = [...scope.querySelectorAll(CONTROLS)].filter(
        (control) =>
          !control.disabled &&
          !control.closest("[inert]") &&
          !leavesSite(control) &&
          faceOf(control).checkVisibility({ visibilityProperty: true }),
      );
      const play = find(".play:not(.watching)")?.dataset;
      return {
        address: location.hash,
        unrest: unrest() ?? "",
        // The monkey imports any text or file, so an import may rightly be refused.
        failure: find("[data-request=failed]:not(.import-report *)")?.textContent ?? "",
        phase: (scope === document && play?.phase) || "",
        ply: Number(play?.ply ?? -1),
        focus: kindOf(document.activeElement ?? document.body),
        controls: listed.map(describe),
        saves: JSON.stringify(localStorage),
      };
    },

    /** Scrolls to a listed control, and returns a point at which a press reaches it, if any. */
    reach(index) {
      const face = listed[index] && faceOf(listed[index]);
      if (!face?.isConnected) return undefined;
      // A person pauses between presses. Ending the gesture, as a scroll does, saves that wait.
      dispatchEvent(new PointerEvent("pointercancel"));
      face.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      const { x, y, width, height } = face.getBoundingClientRect();
      return [0.5, 0.2, 0.8]
        .map((part) => [x + width * part, y + height * part])
        .find((point) => face.contains(document.elementFromPoint(...point)));
    },

    /** Makes responses late, until the page is next waited for. */
    lag() {
      lagging = true;
    },

    nextDay() {
      localStorage["monkey.offset"] = Number(localStorage["monkey.offset"]) + 86_400_000;
      dispatchEvent(new Event("focus"));
    },
  };
};
