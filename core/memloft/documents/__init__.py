"""Keyed documents, stored verbatim."""

from memloft.documents.api import Documents
from memloft.documents.ranking import fill_document_vectors
from memloft.documents.sql import Document
from memloft.documents.upkeep import purge_can_wait, remove_expired

__all__ = ["Document", "Documents", "fill_document_vectors", "purge_can_wait", "remove_expired"]
