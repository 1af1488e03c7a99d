"""The knowledge graph of the MCP reference memory server."""

from collections.abc import Iterator

from memloft.formats.fields import Record, as_list, as_text
from memloft.formats.reading import Reading
from memloft.formats.restore.incoming import ImportedStatement, ImportedStatements, Incoming
from memloft.runtime.tally import BROKEN


def read(reading: Reading) -> Iterator[Incoming]:
    observations: dict[str, list[str]] = {}
    types: dict[str, str] = {}
    relations = []
    for line in reading.lines():
        relation = [_spaced(line, field) for field in ("from", "relationType", "to")]
        if line.get("type") == "entity" and (name := _spaced(line, "name")):
            own = (as_text(each).strip() for each in as_list(line.get("observations")))
            observations.setdefault(name, []).extend(filter(None, own))
            types[name] = types.get(name) or as_text(line.get("entityType")).strip()
        elif line.get("type") == "relation" and all(relation):
            relations.append(" ".join(relation))
        else:
            reading.tally.skip(BROKEN)
    texts = [
        f"{name}: {said}" if said else name
        for name, own in observations.items()
        for said in own or [types[name]]
    ]
    yield ImportedStatements([ImportedStatement(text) for text in texts + relations])


def _spaced(line: Record, field: str) -> str:
    return as_text(line.get(field)).replace("_", " ").strip()
