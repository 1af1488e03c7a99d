from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from memloft.errors import UsageError, describe


class SettingsGroup(BaseModel):
    """Immutable settings that refuse an unknown name or a bad value with a `UsageError`."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def __init__(self, **values: Any) -> None:
        try:
            super().__init__(**values)
        except ValidationError as error:
            raise UsageError(
                f"Bad {type(self).__name__} ({describe(error, most=None)}). "
                f"It has: {', '.join(type(self).model_fields)}."
            ) from None
