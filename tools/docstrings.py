"""Writes the sources' docstrings into the C that mypyc makes, since it leaves them out.

A compiled method's `__doc__` cannot be set later, so this runs before the C compiler does.
"""

import ast
import re
from collections.abc import Iterable
from pathlib import Path

_MODULE = re.compile(r'PyModuleDef (\w+)module = \{\s*PyModuleDef_HEAD_INIT,\s*"([\w.]+)"')
_SIGNATURE = r'PyDoc_STR\("(?:[^"\\]|\\.)*"'


def restore(build_dir: Path) -> None:
    for file in (build_dir / "build").rglob("*.c"):
        code = original = file.read_text(encoding="utf-8")
        for prefix, module in _MODULE.findall(code):
            source = build_dir.joinpath(*module.split(".")).with_suffix(".py")
            if source.exists():
                code = documented(code, prefix, ast.parse(source.read_bytes()))
        if code != original:
            file.write_text(code, encoding="utf-8")


def documented(code: str, prefix: str, module: ast.Module) -> str:
    """`code`, with the docstrings of the module whose C names start with `prefix`."""
    code = _insert(code, f"PyModuleDef {prefix}module", r'("[\w.]+",\s*)NULL', module)
    for function in _functions(module.body):
        code = _insert(code, f"{prefix}module_methods[]", _method(function.name), function)
    for node in module.body:
        if not isinstance(node, ast.ClassDef):
            continue
        name = f"{prefix}___{node.name}"
        code = _insert(code, f"CPyType_{name}_template_", rf"(\.tp_doc = {_SIGNATURE})", node)
        for function in _functions(node.body):
            getter = rf'(\{{"{function.name}",\s*\(getter\)\w+,\s*[^,]+,\s*)NULL'
            code = _insert(code, f"{name}_methods[]", _method(function.name), function)
            code = _insert(code, f"{name}_getseters[]", getter, function)
    return code


def _functions(body: Iterable[ast.stmt]) -> list[ast.FunctionDef]:
    return [node for node in body if isinstance(node, ast.FunctionDef)]


def _method(name: str) -> str:
    return rf'(\{{"{name}",[^"]*{_SIGNATURE})'


def _insert(
    code: str, table: str, pattern: str, node: ast.Module | ast.ClassDef | ast.FunctionDef
) -> str:
    """In the initialiser of `table`, replace `pattern` with its group and the node's docstring."""
    docstring = ast.get_docstring(node)
    if not docstring or (start := code.find(f" {table} = {{")) < 0:
        return code
    found = re.compile(pattern).search(code, start, code.index("};", start))
    if found is None:
        return code
    # Octal escapes are safe for any text, and C joins this literal to a signature before it.
    literal = "".join(f"\\{byte:03o}" for byte in docstring.encode())
    return f'{code[: found.end(1)]} "{literal}"{code[found.end() :]}'
