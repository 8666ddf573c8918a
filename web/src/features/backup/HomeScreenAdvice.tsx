import { useEffect } from "preact/hooks";
import { isIos } from "../../platform/browser/device";
import { hasServer } from "../../platform/browser/hosting";
import { isAtRisk, noteAdviceSeen } from "../../saves/eviction";
import "./home-screen-advice.css";

/** How to keep saved data where the browser may clear it. Other browsers are shown nothing. */
export function HomeScreenAdvice() {
  useEffect(() => void (isAtRisk() && noteAdviceSeen()), []);
  if (!isAtRisk()) return null;
  return (
    <section class="card padded stack home-screen-advice">
      <h2>Keep your games</h2>
      <p>
        {isIos()
          ? "An iPhone or iPad may clear your games after a week without a visit. On the Home Screen they stay."
          : "Safari may clear your games after a week without a visit. In the Dock they stay."}
      </p>
      <ol>
        <li>Download a backup, below.</li>
        {isIos() ? (
          <li>
            In the browser, tap <b>Share</b>, then <b>Add to Home Screen</b>.
          </li>
        ) : (
          <li>
            In Safari, choose <b>File</b>, then <b>Add to Dock</b>. It needs macOS 14 or later.
          </li>
        )}
        <li>
          Open the new icon. It starts with no games, so choose your backup in its <b>Saved data</b>
          .
        </li>
      </ol>
      {hasServer && (
        <p class="note">
          Playing a friend? The private link, under “Move to another browser” in that game's menu,
          brings your seat back anywhere.
        </p>
      )}
    </section>
  );
}
