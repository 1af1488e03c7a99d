from pydantic import Field

from memloft.settings.base import SettingsGroup


class SalienceSettings(SettingsGroup):
    noise_filter: bool = Field(
        default=True, description="Keep acknowledgements and pings out of search and the tiers."
    )
    facts: bool = Field(default=True, description="Draw facts and preferences from messages.")
    threshold: float = Field(
        default=0.5, ge=0, le=1, description="The salience from which something is worth keeping."
    )
    facts_per_message: int = Field(
        default=12, ge=1, description="The most statements drawn from one message."
    )
    neighbours: int = Field(
        default=10, ge=1, description="How many stored statements a new one is compared with."
    )
    working_memory: int = Field(default=10, ge=0, description="Kept messages in working memory.")
    cue_preferences: int = Field(
        default=3, ge=0, description="Preferences that `recall` adds for their bearing on the cue."
    )
    profile_tokens: int = Field(
        default=200, ge=20, description="The longest profile that an LLM writes for a cue."
    )
