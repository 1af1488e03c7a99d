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
