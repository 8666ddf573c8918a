import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { loadCanvasFont } from "../../ui/fonts";
import type { AnyGameUi, BoardProps } from "../board/gameUi";
import { giveUp, showsTable } from "../stage/render/quality";

type Board = BoardProps<unknown, unknown, unknown>;

/**
 * Milliseconds to wait for the 3D table before showing the flat board, to avoid a brief flash of
 * it.
 */
const LOAD_WAIT = 400;

const tables = new WeakMap<AnyGameUi, ComponentType<Board>>();

/**
 * Shows the 3D table if it is wanted and available, and otherwise the flat board. It fills its
 * parent.
 */
export function Surface({ ui, ...board }: Board & { ui: AnyGameUi }) {
  const wanted = showsTable.value && ui.loadTable !== undefined;
  const [, setLoaded] = useState<AnyGameUi>();
  const [waiting, setWaiting] = useState(wanted);

  useEffect(() => {
    if (!wanted || !ui.loadTable) return undefined;
    // The table's lettering is drawn once, so its font must be there first.
    Promise.all([ui.loadTable(), loadCanvasFont()]).then(
      ([Table]) => {
        tables.set(ui, Table);
        setLoaded(ui);
      },
      () => giveUp("The 3D table could not be loaded"),
    );
    const timer = setTimeout(() => setWaiting(false), LOAD_WAIT);
    return () => clearTimeout(timer);
  }, [ui, wanted]);

  const Table = wanted && tables.get(ui);
  if (Table) return <Guarded Table={Table} {...board} />;
  return wanted && waiting ? null : <ui.Flat {...board} />;
}

/** An error boundary: if the 3D table throws, play continues on the flat board. */
function Guarded({ Table, ...board }: Board & { Table: ComponentType<Board> }) {
  const [failure] = useErrorBoundary((error) => {
    reportError(error);
    giveUp("The table could not be drawn");
  });
  return failure ? null : <Table {...board} />;
}
