"""Reports whether the engines are running compiled or as plain Python."""

from stonetable.core import position


def is_compiled() -> bool:
    return not position.__file__.endswith((".py", ".pyc"))


def engines() -> str:
    return "compiled" if is_compiled() else "plain Python"
