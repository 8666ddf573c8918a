"""Describes a route in OpenAPI, from its handler's annotations.

Pydantic cannot, since on Python 3.11 it rejects the standard library's `TypedDict`.
"""

from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, is_typeddict

from stonetable.core.parsing.schema import fields_of

_PRIMITIVES = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}
_ERRORS = {
    "400": "Invalid request: `error` gives the cause",
    "404": "No such game",
    "413": "Too large",
    "429": "Too many",
    "503": "Not now: try again",
}


def describe_route(request: Any, response: Any) -> dict[str, Any]:
    error = {"type": "object", "properties": {"error": json_schema(str)}, "required": ["error"]}
    return {
        "requestBody": {"required": True, **_content(json_schema(request))},
        "responses": {
            "200": {"description": "Success", **_content(json_schema(response))},
            **{code: {"description": why, **_content(error)} for code, why in _ERRORS.items()},
        },
    }


def _content(schema: dict[str, Any]) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema}}}


def json_schema(annotation: Any) -> dict[str, Any]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if is_typeddict(annotation):
        properties = {key: json_schema(field) for key, field in fields_of(annotation).items()}
        required = sorted(annotation.__required_keys__)
        return {"type": "object", "properties": properties, "required": required}
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin in (Union, UnionType):
        return {"anyOf": [*map(json_schema, arguments)]}
    if origin is list:
        return {"type": "array", "items": json_schema(arguments[0])}
    if origin is dict:
        return {"type": "object", "additionalProperties": json_schema(arguments[1])}
    return {"type": _PRIMITIVES[annotation]} if annotation in _PRIMITIVES else {}
