"""The prompt at which a game is played in the terminal."""

import os
from contextlib import suppress

from stonetable import library
from stonetable.api.sessions.session import Session
from stonetable.cli.common.output import console, print_view
from stonetable.cli.common.rules import print_house_rules
from stonetable.core.errors import StonetableError

_COMMANDS = {
    "MOVE": "play it. A move is {notation}",
    "? MOVE": "see what it would do",
    "rules": "see the house rules, if there are any",
    "undo": "take back your last move",
    "save FILE": "write the record",
    "resign": "give up",
    "quit": "leave",
}
_NOT_IN_A_DAILY = ("undo", "save", "resign")


class Terminal:
    def __init__(self, session: Session, *, daily: bool = False) -> None:
        self.session = session
        self._daily = daily
        self._presenter = session.game.presenter
        self._out = console()

    def run(self) -> None:
        """Play until the game ends or the player leaves."""
        with suppress(ImportError):
            import readline  # noqa: F401  Enables arrow keys in `input`.

        print_house_rules(self.session.position)
        self._out.print(f"A move is {self._presenter.notation}. Type help for more.")
        while True:
            self._advance(self.session.reply())
            view = self.session.position.view(self.session.seat)
            self._out.print()
            print_view(view, self.session.perspective)
            if view.over:
                self._out.print(
                    self._presenter.verdict(view, self.session.perspective), style="bold"
                )
                return
            if not self._take_turn():
                self._out.print("You leave the game unfinished.")
                return

    def _take_turn(self) -> bool:
        """Prompt until the position changes. Return False if the player quits."""
        before = self.session
        while self.session is before:
            try:
                line = input("Your move: ").strip()
            except EOFError:
                self._out.print()
                return False
            except UnicodeDecodeError:
                raise StonetableError("The input is not text.") from None
            if line.lower() in ("quit", "exit", "q"):
                return False
            try:
                self._run_command(line)
            except StonetableError as error:
                self._out.print(str(error), style="red")
        return True

    def _run_command(self, line: str) -> None:
        session = self.session
        command, _, rest = line.partition(" ")
        match command.lower():
            case "" | "help" | "?" if not rest:
                self._help()
            case word if self._daily and word in _NOT_IN_A_DAILY:
                raise StonetableError(f"A daily has no {word}: play on, or quit.")
            case "rules" if session.position.house_rules:
                print_house_rules(session.position)
            case "rules":
                self._out.print("This game is played by the standard rules.")
            case "undo":
                undone = session.undone()
                if undone is None:
                    raise StonetableError("There is no move to take back.")
                self.session = undone
            case "resign":
                self.session = session._replace(position=session.position.resign(session.seat))
            case "save":
                self._save(rest.strip())
            case _ if line.startswith("?"):
                turn = session.position.preview(line[1:])
                self._out.print(f"If so: {self._presenter.tell(turn, session.perspective)}")
            case _:
                self._advance(session.play(line))

    def _help(self) -> None:
        for usage, meaning in _COMMANDS.items():
            if not (self._daily and usage.startswith(_NOT_IN_A_DAILY)):
                self._out.print(
                    f"  {usage:<9}  {meaning.format(notation=self._presenter.notation)}"
                )

    def _advance(self, session: Session) -> None:
        if session is not self.session:
            self.session, turn = session, session.position.last_turn
            assert turn is not None
            self._out.print(
                f"{session.position.moves[-1]}  {self._presenter.tell(turn, session.perspective)}"
            )

    def _save(self, name: str) -> None:
        if not name:
            raise StonetableError("Name a file, as in: save game.json")
        try:
            with open(os.path.expanduser(name), "x", encoding="utf-8") as file:
                file.write(library.dumps(self.session.position))
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise StonetableError(f"Cannot write {name!r}: {cause}.") from None
        self._out.print(f"Saved as {name!r}.")
