from pydantic import Field

from memloft.settings.base import SettingsGroup


class SearchSettings(SettingsGroup):
    vectors: bool = Field(default=True, description="Search by meaning.")
    keywords: bool = Field(default=True, description="Search by words.")
    relevance_floor: float = Field(
        default=0.15, ge=0, le=1, description="`recall` leaves out hits that score below this."
    )
