"""The build backend: hatchling, plus mypyc when a wheel is to be compiled.

Hatchling asks for the same tools for a wheel and for an editable install. An editable install
is never compiled, so it should not have to download mypyc.
"""

from typing import Any

from hatchling import build
from hatchling.build import (
    build_editable,
    build_sdist,
    build_wheel,
    get_requires_for_build_editable,
    get_requires_for_build_sdist,
)

from tools import compiler

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
]


def get_requires_for_build_wheel(config_settings: dict[str, Any] | None = None) -> list[str]:
    needed = build.get_requires_for_build_wheel(config_settings)
    return needed if compiler.obstacle() else [*needed, *compiler.REQUIRES]
