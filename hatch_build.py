"""The build hook: puts the browser client into the package, and compiled engines into a wheel."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

from tools.client import build_client
from tools.compiler import CannotCompileError, compile_engines


class Hook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._build_dir = TemporaryDirectory()
        build_client(exact=version != "editable")
        if version == "editable":
            return
        try:
            files = compile_engines(Path(self._build_dir.name))
        except CannotCompileError as error:
            self.app.display_warning(f"The engines stay plain Python, because {error}")
            return
        build_data["force_include"] |= {str(file): path for file, path in files.items()}
        build_data |= {"pure_python": False, "infer_tag": True}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._build_dir.cleanup()
