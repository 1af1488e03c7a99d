from pydantic import Field

from memloft.settings.base import SettingsGroup


class TimelineSettings(SettingsGroup):
    replacement: bool = Field(default=True, description="Let newer statements replace older ones.")
    pair_model: bool = Field(
        default=True, description="Let the pair model judge what the rules leave open."
    )
    replace_threshold: float = Field(
        default=0.85, gt=0, le=1, description="The pair model retires from this probability."
    )
    doubt_threshold: float = Field(
        default=0.5, gt=0, le=1, description="From here to `replace_threshold`, an LLM may decide."
    )
