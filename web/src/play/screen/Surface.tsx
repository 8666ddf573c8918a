import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import type { AnyKit, BoardProps } from "../board/gameUi";
import { giveUp, showsTable } from "../stage/render/quality";

type Board = BoardProps<unknown, unknown, unknown>;

/** Milliseconds to wait for the table before the flat board stands in, which saves a flash. */
const PATIENCE = 400;

const tables = new WeakMap<AnyKit, ComponentType<Board>>();

/** The board that a game is played on: its table where that can be had. It fills its parent. */
export function Surface({ kit, ...board }: Board & { kit: AnyKit }) {
  const wanted = showsTable.value && kit.loadTable !== undefined;
  const [, setLoaded] = useState<AnyKit>();
  const [patient, setPatient] = useState(wanted);

  useEffect(() => {
    if (!wanted) return undefined;
    kit.loadTable?.().then(
      (Table) => {
        tables.set(kit, Table);
        setLoaded(kit);
      },
      () => giveUp("The table could not be fetched"),
    );
    const timer = setTimeout(() => setPatient(false), PATIENCE);
    return () => clearTimeout(timer);
  }, [kit, wanted]);

  const Table = wanted && tables.get(kit);
  if (Table) return <Guarded Table={Table} {...board} />;
  return wanted && patient ? null : <kit.Flat {...board} />;
}

/** A table that fails must not take the game with it. */
function Guarded({ Table, ...board }: Board & { Table: ComponentType<Board> }) {
  const [failure] = useErrorBoundary((error) => {
    reportError(error);
    giveUp("The table could not be drawn");
  });
  return failure ? null : <Table {...board} />;
}
