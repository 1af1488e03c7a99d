"""A valid request for any operation of the JSON API, from the spec alone."""

from memloft_api.spec import spec

BEES = "I keep bees on the roof."
_NEEDS_ONE_OF = {
    "filter": "drop",
    "forget": "session",
    "preview_forget": "session",
    "update": "text",
}


def schemas():
    """Each operation's request, by the operation's name."""
    found = {}
    for path, about in spec()["paths"].items():
        reference = about["post"]["requestBody"]["content"]["application/json"]["schema"]["$ref"]
        found[path.removeprefix("/v1/")] = spec()["components"]["schemas"][reference.split("/")[-1]]
    return found


def valid(name, entry_id):
    values = {
        "id": entry_id,
        "messages": [{"role": "user", "content": "Where are my bees?"}],
        "name": "retrieve_memory",
        "namespace": ["notes"],
        "key": "hive",
        "references": [],
        "used": [],
        "score": 1,
        "segment": 1,
        "value": {},
        "exported": {},
        "confirm": True,
    }
    needed = [*schemas()[name].get("required", ()), _NEEDS_ONE_OF.get(name)]
    return {field: values.get(field, "bees") for field in needed if field}
