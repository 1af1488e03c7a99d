"""`GET /openapi.json`."""

from functools import cache
from importlib.metadata import version
from typing import Any

from pydantic import BaseModel, Field, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from memloft_api.operations import PREFIX, Operation, operations
from memloft_api.shapes import described

PATH = "/openapi.json"

_FAILURES = {
    "400": "The request is wrong, and changed nothing. The message names the field.",
    "401": "The token is missing, or is not in force.",
    "403": "The token does not open that user or space, or the Origin is not allowed.",
    "404": "This memory has nothing with that id.",
    "409": "The lessons' evidence does not verify.",
    "413": "The body is over the size limit.",
    "421": "The server does not go by that Host.",
    "429": "The user is over the rate limit. Retry-After gives the seconds to wait.",
    "503": "The store, a model or the tokens' issuer is out of reach. Try again.",
}


class Failure(BaseModel):
    """Why a request was not carried out."""

    error: str = Field(description="The cause, and what to do. Its wording may change.")


class _Schemas(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def spec_route() -> Route:
    return Route(PATH, _serve)


def _serve(request: Request) -> JSONResponse:
    return JSONResponse(spec())


@cache
def spec() -> dict[str, Any]:
    shapes: dict[Any, Any] = {"failure": Failure}
    for each in operations():
        shapes |= {(each.name, "request"): each.request, (each.name, "result"): each.result}
    found, shared = TypeAdapter.json_schemas(
        [(key, "validation", TypeAdapter(shape)) for key, shape in shapes.items()],
        ref_template="#/components/schemas/{model}",
        schema_generator=_Schemas,
    )
    content = {key: {"application/json": {"schema": each}} for (key, _), each in found.items()}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Memloft",
            "version": version("memloft"),
            "description": "Each operation is the Python method of the same name.",
        },
        "security": [{"token": []}],
        "paths": {f"{PREFIX}/{each.name}": {"post": _post(each, content)} for each in operations()},
        "components": {
            "schemas": shared["$defs"],
            "responses": {
                f"Failure{status}": {"description": meaning, "content": content["failure"]}
                for status, meaning in _FAILURES.items()
            },
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _post(operation: Operation, content: dict[Any, Any]) -> dict[str, Any]:
    is_needed = any(each.is_required() for each in operation.request.model_fields.values())
    return {
        "operationId": operation.name.replace("/", "_"),
        "tags": [operation.name.rpartition("/")[0] or "memory"],
        "description": described(operation.function)[0],
        "requestBody": {"required": is_needed, "content": content[operation.name, "request"]},
        "responses": {
            "200": {"description": "The result.", "content": content[operation.name, "result"]},
            **{each: {"$ref": f"#/components/responses/Failure{each}"} for each in _FAILURES},
        },
    }
