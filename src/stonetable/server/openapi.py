"""Describes a wish in OpenAPI, from the annotations that check it.

Pydantic cannot, since on Python 3.11 it refuses the standard library's `TypedDict`.
"""

from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, is_typeddict

from stonetable.core.schema import fields_of

_PLAIN = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}
_REFUSALS = {
    "400": "Refused, for the cause in `error`",
    "404": "No such game",
    "413": "Too large",
    "429": "Too many",
    "503": "Not now: try again",
}


def described(request: Any, answer: Any) -> dict[str, Any]:
    refusal = {"type": "object", "properties": {"error": _schema(str)}, "required": ["error"]}
    return {
        "requestBody": {"required": True, **_content(_schema(request))},
        "responses": {
            "200": {"description": "Granted", **_content(_schema(answer))},
            **{code: {"description": why, **_content(refusal)} for code, why in _REFUSALS.items()},
        },
    }


def _content(schema: dict[str, Any]) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema}}}


def _schema(shape: Any) -> dict[str, Any]:
    origin, arguments = get_origin(shape), get_args(shape)
    if is_typeddict(shape):
        properties = {key: _schema(field) for key, field in fields_of(shape).items()}
        required = sorted(shape.__required_keys__)
        return {"type": "object", "properties": properties, "required": required}
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin in (Union, UnionType):
        return {"anyOf": [*map(_schema, arguments)]}
    if origin is list:
        return {"type": "array", "items": _schema(arguments[0])}
    if origin is dict:
        return {"type": "object", "additionalProperties": _schema(arguments[1])}
    return {"type": _PLAIN[shape]} if shape in _PLAIN else {}
