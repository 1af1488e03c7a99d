from typing import Literal

from pydantic import Field

from memloft.settings.base import SettingsGroup


class SearchSettings(SettingsGroup):
    embedder: Literal["english", "multilingual"] | None = Field(
        default=None,
        description='`"english"` or `"multilingual"`. '
        "By default `MEMLOFT_EMBEDDER`, or else the store's own.",
    )
    index: Literal["auto", "exact", "lancedb"] = Field(
        default="auto",
        description='`"exact"`, `"lancedb"`, or `"auto"`, which takes LanceDB for a large memory.',
    )
    vectors: bool = Field(default=True, description="Search by meaning.")
    keywords: bool = Field(default=True, description="Search by words.")
    relevance_floor: float = Field(
        default=0.15, ge=0, le=1, description="`recall` leaves out hits that score below this."
    )
