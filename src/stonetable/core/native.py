"""Annotations for the modules that mypyc compiles. They have no effect in plain Python.

Pitfalls in compiled modules:

- `i64` is a machine word once compiled, so a value of that type must stay below 2**63.
- An `i64` turns into a Python object in `a if test else 0`, and when it is unpacked into `_`. That
  costs more than the arithmetic, so the hottest code has `if` statements and names every part.
- A compiled class can be copied and pickled only if it has `allow_interpreted_subclasses`, even a
  final one. (`serializable` should do, but mypyc 2.5 then skips `__init__` in calls from Python.)
- A compiled class must not inherit from an ABC. It would share that ABC's cache of answers to
  `isinstance`, and corrupt it. mypy checks abstract methods without one.
"""

from typing import TYPE_CHECKING

__all__ = ["i64", "mypyc_attr"]

if TYPE_CHECKING:
    from mypy_extensions import i64, mypyc_attr
else:
    i64 = int

    def mypyc_attr(**_):
        return lambda cls: cls
