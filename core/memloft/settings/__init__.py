"""Switches and constants, one group for each mechanism."""

from pydantic import Field

from memloft.settings.groups import (
    CaptureSettings,
    ContextSettings,
    LessonSettings,
    QueueSettings,
    SalienceSettings,
    SearchSettings,
    SettingsGroup,
    StoreSettings,
    TierSettings,
    TimelineSettings,
)


class Settings(SettingsGroup):
    """Give a group as a dict of what differs: `Settings(capture={"tool_output": True})`.

    Args:
        values: Each group that differs, by its name.
    """

    store: StoreSettings = Field(default_factory=StoreSettings)
    capture: CaptureSettings = Field(default_factory=CaptureSettings)
    search: SearchSettings = Field(default_factory=SearchSettings)
    salience: SalienceSettings = Field(default_factory=SalienceSettings)
    timeline: TimelineSettings = Field(default_factory=TimelineSettings)
    tiers: TierSettings = Field(default_factory=TierSettings)
    queue: QueueSettings = Field(default_factory=QueueSettings)
    context: ContextSettings = Field(default_factory=ContextSettings)
    lessons: LessonSettings = Field(default_factory=LessonSettings)
