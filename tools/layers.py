"""An import-linter contract: a module keeps to the standard library unless it is exempt."""

import sys

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    exempt = fields.ListField(subfield=fields.StringField())

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        allowed = {*sys.stdlib_module_names, "stonetable"}
        strays = [
            f"{module} imports {imported}"
            for module in sorted(graph.modules)
            if not any(f"{module}.".startswith(f"{root}.") for root in self.exempt)  # type: ignore[attr-defined]
            for imported in graph.find_modules_directly_imported_by(module)
            if imported.partition(".")[0] not in allowed
        ]
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for stray in check.metadata["strays"]:
            output.print_error(stray)
