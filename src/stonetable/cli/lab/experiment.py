"""What the lab's commands share: the runner, the progress bar, the rules and Ctrl-C."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from typing import Any, TypeVar

import typer
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from stonetable.cli.common.output import console, print_error
from stonetable.cli.common.rules import ChosenRules
from stonetable.cli.common.signals import exit_status, interrupt_on_termination
from stonetable.cli.common.streams import stdout_to_stderr
from stonetable.lab.local import LocalRunner
from stonetable.lab.runner import InlineRunner, Job, Runner, cores
from stonetable.lab.worth import MOST_GAMES, MixedPlay, Worths, added, worths_from
from stonetable.selfplay.estimates import Ratio

T = TypeVar("T")


class Experiment:
    def __init__(
        self,
        rules: ChosenRules,
        games: int,
        seed: int,
        workers: int | None,
        scheduler: str | None,
        as_json: bool,
    ) -> None:
        self.rules = rules
        self.game = rules.game
        self.variant = rules.variant
        self.games = games
        self.seed = seed
        self.as_json = as_json
        self._interrupt_status = 0
        self._workers = min(workers or cores(), games)
        self._scheduler = scheduler
        self._standard_worth: dict[str, Ratio] = {}

    @property
    def interrupted(self) -> bool:
        return bool(self._interrupt_status)

    @contextmanager
    def running(self) -> Iterator[None]:
        """The block in which `play` works. Ctrl-C or a signal leaves it and sets `interrupted`."""
        errors = console(stderr=True)
        columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
        self._progress = Progress(
            *columns, console=errors, transient=True, disable=not errors.is_terminal
        )
        try:
            with ExitStack() as stack:
                self._stack = stack
                stack.enter_context(interrupt_on_termination())
                stack.enter_context(stdout_to_stderr())  # A bot may print.
                stack.enter_context(self._progress)
                yield
        except KeyboardInterrupt as interrupt:
            self._interrupt_status = exit_status(interrupt)

    @cached_property
    def _runner(self) -> Runner:
        """Started when it is first needed, since a resumed match may have nothing to play."""
        return self._stack.enter_context(closing(self._make_runner()))

    def _make_runner(self) -> Runner:
        if self._scheduler is None:
            return InlineRunner() if self._workers == 1 else LocalRunner(self._workers)
        from stonetable.lab.cluster import ClusterRunner

        return ClusterRunner(self._scheduler)

    def play(self, job: Job[T], count: int, label: str) -> Iterator[T]:
        batches = self._runner.run(job, count)
        task = self._progress.add_task(label, total=count)
        for numbers, result in batches:
            self._progress.advance(task, len(numbers))
            yield result
        self._progress.remove_task(task)

    def measure_worth(self, rules: object) -> Worths:
        """What holding each piece is worth, if the game has such a measure. Use in `running`."""
        if self.game.balance_spec.holdings is None:
            return {}
        self._standard_worth = standard = self._standard_worth or self._play_mixed({})
        return worths_from(self._play_mixed(rules) if rules else standard, standard)

    def _play_mixed(self, rules: object) -> dict[str, Ratio]:
        job = MixedPlay(self.game.name, self.variant, rules, self.seed)
        return added(self.play(job, min(self.games, MOST_GAMES), "Worth"))

    def header(self, seed: int | None = None) -> dict[str, Any]:
        return {
            "game": self.game.name,
            "variant": self.variant,
            **({"twist": self.rules.twist.name} if self.rules.twist else {}),
            "seed": self.seed if seed is None else seed,
            "interrupted": self.interrupted,
        }

    def heading(self, games: int, each: str = "") -> str:
        played = f"{games:,} {'game' if games == 1 else 'games'}{each}"
        note = " (interrupted)" if self.interrupted else ""
        rules = self.rules.twist.name if self.rules.twist else self.variant
        return f"{self.game.title}, {rules}: {played}{note}, seed {self.seed}"

    def exit_if_empty(self, measured: object) -> None:
        if not measured:
            print_error("Interrupted before anything was measured.")
            raise typer.Exit(self._interrupt_status)

    def finish(self) -> None:
        if self.interrupted:
            raise typer.Exit(self._interrupt_status)
