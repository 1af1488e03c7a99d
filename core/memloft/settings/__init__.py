"""Switches and constants, one group for each mechanism."""

from pydantic import Field

from memloft.settings.base import SettingsGroup
from memloft.settings.context import ContextSettings
from memloft.settings.search import SearchSettings
from memloft.settings.store import CaptureSettings, StoreSettings


class Settings(SettingsGroup):
    """Give a group as a dict of what differs: `Settings(capture={"tool_output": True})`."""

    store: StoreSettings = Field(default_factory=StoreSettings)
    capture: CaptureSettings = Field(default_factory=CaptureSettings)
    search: SearchSettings = Field(default_factory=SearchSettings)
    context: ContextSettings = Field(default_factory=ContextSettings)
