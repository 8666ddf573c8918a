// Says why the app did not start. It is a classic script, in old syntax, and is not bundled: it has
// to run where the app's modules cannot.

(() => {
  const OLD = "This browser is too old. Stonetable needs Safari 16.4, Chrome 112 or Firefox 121.";

  function say(cause, text) {
    const notice = document.getElementById("startup-notice");
    if (!notice) return; // The app has started.
    notice.setAttribute("data-cause", cause);
    document.getElementById("startup-failure").textContent = text;
  }

  function examine(url) {
    const downloadFailed = (why) =>
      say("download", `The games could not be fetched${why}. Reload the page to try again.`);
    if (location.protocol === "file:") {
      return say("file", "This page needs a web server. Try: python -m http.server");
    }
    // This also replaces a bad copy in the browser's cache.
    fetch(url, { cache: "reload" }).then(
      (response) => {
        const type = response.headers.get("Content-Type") || "no type";
        if (!response.ok) downloadFailed(` (status ${response.status})`);
        else if (/(java|ecma)script/.test(type)) downloadFailed("");
        else
          say("type", `This site’s host sends .js files as ${type}. It must send text/javascript.`);
      },
      () => downloadFailed(""),
    );
  }

  if (!("noModule" in document.createElement("script"))) return say("old", OLD);
  addEventListener(
    "error",
    (event) => {
      if (!document.getElementById("startup-notice")) return;
      if (event.target.tagName === "SCRIPT") examine(event.target.src);
      else if (!event.message) return;
      else if (!CSS.supports("selector(:has(a))")) say("old", OLD);
      else say("error", `The games could not start. ${event.message}`);
    },
    true,
  );
})();
