"""Validates parsed JSON against a type annotation, with errors that name the faulty key.

It does not use Pydantic because code that runs in the browser keeps to the standard library.
"""

from functools import cache
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from stonetable.core.errors import StonetableError, either, quote, unknown

T = TypeVar("T")

_NOUNS = {
    str: "text",
    int: "a whole number",
    float: "a decimal number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
    NoneType: "null",
}


def validate(value: object, schema: type[T], name: str, *, closed: bool = False) -> T:
    """Return `value` if it matches `schema`, and otherwise raise `StonetableError`.

    Keys that a TypedDict does not list are allowed, unless `closed` is true.

    >>> validate([1, "2"], list[int], "scores")
    Traceback (most recent call last):
    stonetable.core.errors.StonetableError: scores[1] must be a whole number, not the text '2'.
    """
    _check(value, schema, name, closed)
    return cast(T, value)


def within(number: int, span: range, name: str) -> int:
    if number not in span:
        raise StonetableError(
            f"{name} must be from {span[0]} to {span[-1]}, not {_describe(number)}."
        )
    return number


@cache
def fields_of(schema: type) -> dict[str, Any]:
    return get_type_hints(schema)


def _check(value: Any, schema: Any, where: str, closed: bool) -> None:
    if schema is object or schema is Any:
        return
    options = get_args(schema) if get_origin(schema) in (Union, UnionType) else (schema,)
    for option in options:
        if _is_kind(value, option):
            _check_inside(value, option, where, closed)
            return
    wanted = either(noun for option in options for noun in _nouns(option))
    raise StonetableError(f"{where} must be {wanted}, not {_describe(value)}.")


def _kind(schema: Any) -> Any:
    return dict if is_typeddict(schema) else get_origin(schema) or schema


def _is_kind(value: object, schema: Any) -> bool:
    # Types are compared exactly because `bool` is a subclass of `int`.
    if get_origin(schema) is Literal:
        return any(type(value) is type(option) and value == option for option in get_args(schema))
    return type(value) is _kind(schema)


def _check_inside(value: Any, schema: Any, where: str, closed: bool) -> None:
    if is_typeddict(schema):
        for key in value if closed else ():
            if key not in fields_of(schema):
                raise StonetableError(f"{where}: {unknown('key', key, fields_of(schema))}")
        for key, field in fields_of(schema).items():
            if key in value:
                _check(value[key], field, f"{where}.{key}", closed)
            elif key in schema.__required_keys__:
                raise StonetableError(f"{where} has no {key!r}.")
    elif get_origin(schema) is list:
        (item_schema,) = get_args(schema)
        for index, item in enumerate(value):
            _check(item, item_schema, f"{where}[{index}]", closed)
    elif get_origin(schema) is dict:
        item_schema = get_args(schema)[1]
        for key, item in value.items():
            _check(item, item_schema, f"{where}[{quote(str(key))}]", closed)


def _nouns(schema: Any) -> list[str]:
    if get_origin(schema) is Literal:
        return [repr(option) for option in get_args(schema)]
    return [_NOUNS[_kind(schema)]]


def _describe(value: object) -> str:
    if isinstance(value, str):
        return f"the text {quote(value)}"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float) and abs(value) < 1e15:
        return f"the number {value}"
    return _NOUNS.get(type(value), type(value).__name__)
