"""Prints docs/reference/settings.md."""

import json

from memloft.settings import Settings

_INTRODUCTION = """\
# Settings

<!-- Generated: python -m memloft.settings.reference > docs/reference/settings.md -->

Give each group as a dict of what differs. An unknown name or a bad value raises `UsageError`.

```python
from memloft import Loft, Settings

loft = Loft(settings=Settings(capture={"tool_output": True}, tiers={"short_term_pages": 10}))
```

`memloft serve`, `ui` and `doctor` take the same as `--set capture.tool_output=true`.

## Environment variables

An argument in Python, or an option of a command, comes before its variable.

| Variable | Meaning |
|---|---|
| `MEMLOFT_STORE` | The store: a folder or a `postgresql://` URL. By default your data folder. |
| `MEMLOFT_USER`, `MEMLOFT_SPACE` | Whose memory a command uses. By default the user `default`. |
| `MEMLOFT_SET` | Settings as for `--set`, separated by spaces |
| `MEMLOFT_CAPTURE` | `off` [stops a client from storing](../guide/clients.md#off-switches). |
| `MEMLOFT_EMBEDDER` | `english` or `multilingual`: see [embedders](../guide/embedders.md). |
| `MEMLOFT_LLM_URL` and the other `MEMLOFT_LLM_…` | [An optional LLM](../guide/llm.md) |
| `MEMLOFT_BEFORE_STORE` | [Your policy](../guide/secrets.md) on what is stored |
| `MEMLOFT_COUNT_TOKENS` | [Your count of tokens](models.md#counting-tokens) |
| `MEMLOFT_LOCAL_FOLDER` | Where a machine keeps its files for a store in PostgreSQL |
"""


def reference() -> str:
    lines = [_INTRODUCTION]
    for name, group in Settings():
        lines += [f"## `{name}`", "", "| Name | Default | Meaning |", "|---|---|---|"]
        for setting, field in type(group).model_fields.items():
            default = json.dumps(getattr(group, setting))
            lines.append(f"| `{setting}` | `{default}` | {field.description} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    print(reference(), end="")
