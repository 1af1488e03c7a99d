from pydantic import Field

from memloft.settings.base import SettingsGroup


class ContextSettings(SettingsGroup):
    summary_tokens: int = Field(default=300, ge=20, description="The longest summary.")
