"""Import and export, one file per format."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from memloft.formats.exporting import ExportReport, aexport, export
    from memloft.formats.importing import (
        ImportReport,
        IncompleteImportError,
        aimport_path,
        import_path,
    )

__all__ = [
    "ExportReport",
    "ImportReport",
    "IncompleteImportError",
    "aexport",
    "aimport_path",
    "export",
    "import_path",
]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that an export needs none of the readers.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = "exporting" if "export" in name.lower() else "importing"
    return getattr(import_module(f"{__name__}.{module}"), name)
