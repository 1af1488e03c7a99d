"""Which embedder a `Loft` uses."""

import os

from memloft import checks
from memloft.models.embedder import Embedder, OnnxEmbedder
from memloft.models.multilingual import MultilingualEmbedder


class Embedders:
    """The built-in embedders, and the one that the caller insists on, if any.

    With no such choice, each memory is used with the built-in embedder that made its vectors.
    """

    def __init__(self, choice: Embedder | str | None) -> None:
        self._built_in: dict[str, Embedder] = {
            "english": OnnxEmbedder(),
            "multilingual": MultilingualEmbedder(),
        }
        self.chosen: Embedder | None = None
        if choice is not None:
            self.chosen = self.find(choice)
        elif name := os.environ.get("MEMLOFT_EMBEDDER", "").strip().lower():
            self.chosen = self.find(name, "MEMLOFT_EMBEDDER")

    def find(self, choice: Embedder | str, what: str = "embedder") -> Embedder:
        if isinstance(choice, str):
            return self._built_in[checks.choice(choice, what, tuple(self._built_in))]
        return choice

    def for_vectors_of(self, model: str | None) -> Embedder:
        """A store cannot make a process download a model that is not built in."""
        matching = (each for each in self._built_in.values() if each.name == model)
        return self.chosen or next(matching, self._built_in["english"])

    def switch_to(self, embedder: Embedder) -> None:
        if self.chosen or embedder not in self._built_in.values():
            self.chosen = embedder

    def follows(self, model: str | None) -> bool:
        return self.for_vectors_of(model).name == model
