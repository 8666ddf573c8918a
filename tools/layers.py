"""The import-linter contracts that `.importlinter` adds to the usual ones."""

import sys
from abc import abstractmethod
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output

_CORE = "stonetable.core"
_REGISTRY = "stonetable.games"


class _ImportRule(Contract):
    @abstractmethod
    def allows(self, graph: ImportGraph, module: str, imported: str) -> bool: ...

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        violations = [
            f"{module} imports {imported}"
            for module, imported in _imports(graph)
            if not self.allows(graph, module, imported)
        ]
        return ContractCheck(kept=not violations, metadata={"violations": violations})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for violation in check.metadata["violations"]:
            output.print_error(violation)


class StandardLibraryOnly(_ImportRule):
    """A module keeps to the standard library unless it is exempt."""

    exempt = fields.ListField(subfield=fields.StringField())

    def allows(self, graph: ImportGraph, module: str, imported: str) -> bool:
        root = imported.partition(".")[0]
        if root == "stonetable" or root in sys.stdlib_module_names:
            return True
        return any(f"{module}.".startswith(f"{each}.") for each in self.exempt)  # type: ignore[attr-defined]


class GamesApart(_ImportRule):
    """A game imports only itself and the core. Every subpackage of `games` counts as a game."""

    def allows(self, graph: ImportGraph, module: str, imported: str) -> bool:
        source, target = _folder(module), _folder(imported)
        if imported.partition(".")[0] != "stonetable" or target in (source, _CORE):
            return True
        games = graph.find_children(_REGISTRY)
        return module == _REGISTRY or games.isdisjoint((source, target))


class NoModuleCycles(Contract):
    """Finds what `acyclic_siblings` does not look for: a cycle through a package's `__init__`."""

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        sorter: TopologicalSorter[str] = TopologicalSorter()
        for module, imported in _imports(graph):
            sorter.add(imported, module)
        try:
            sorter.prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"cycle": error.args[1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check: ContractCheck) -> None:
        output.print_error(" imports ".join(check.metadata["cycle"]))


def _imports(graph: ImportGraph) -> Iterator[tuple[str, str]]:
    for module in sorted(graph.modules):
        for imported in sorted(graph.find_modules_directly_imported_by(module)):
            yield module, imported


def _folder(module: str) -> str:
    """The game that a module belongs to, or else its top-level package."""
    depth = 3 if module.startswith(f"{_REGISTRY}.") else 2
    return ".".join(module.split(".")[:depth])
