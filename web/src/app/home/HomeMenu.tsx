import { OpenLink } from "../../features/share/OpenLink";
import { games } from "../../games";
import { isOnHomeScreen } from "../../platform/browser/device";
import { useRestored } from "../../platform/router/restore";
import { href } from "../../platform/router/routes";
import { Settings } from "../../play/menu/Settings";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";

/** The menu's links, in order. To add one, add a line. */
const LINKS = [
  { title: "How to play", detail: "Rules and lessons", to: href("rules") },
  { title: "Your games", detail: "Finish or review one", to: href("games") },
  ...games.map(({ name, title }) => ({
    title: `Play ${title}`,
    detail: "Choose an opponent",
    to: href("ladder", name),
  })),
  { title: "Invite a friend", detail: "Send a link", to: href("invite") },
  { title: "Workshop", detail: "Change the rules", to: href("workshop") },
  { title: "Saved data", detail: "Back it up or move it", to: href("saves") },
];

export function HomeMenu() {
  const [open, setOpen] = useRestored("menu", false);
  const withTable = games.find(({ ui }) => ui.loadTable) ?? games[0];
  return (
    <>
      <IconButton icon="menu" label="Menu" onPress={() => setOpen(true)} />
      {open && (
        <Sheet title="Menu" onClose={() => setOpen(false)}>
          <nav class="home-menu">
            {LINKS.map(({ title, detail, to }) => (
              <Button key={to} stacked href={to}>
                {title} <small>{detail}</small>
              </Button>
            ))}
            {isOnHomeScreen() && (
              <OpenLink class="button stacked">
                Open a link <small>Paste one from a friend</small>
              </OpenLink>
            )}
          </nav>
          {withTable && <Settings ui={withTable.ui} />}
        </Sheet>
      )}
    </>
  );
}
