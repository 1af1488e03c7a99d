"""What every child process starts with. Only the fork server imports this."""

import gc
import os
import warnings
from importlib import import_module

from memloft.models import OnnxEmbedder
from memloft.search.index import user_index

os.environ.setdefault("LANCEDB_LOG", "error")
# Nothing of LanceDB's runs in this process, so a child inherits no operation in flight.
warnings.filterwarnings("ignore", "(?s).*fork", RuntimeWarning)
for module in ("memloft.search.lancedb.backend", "memloft.storage.postgres.store", "workload"):
    import_module(module)
OnnxEmbedder().embed(["Load the model."])

# So that a small memory saves its indexes as often as a large one does.
user_index._ROWS_SAVED_AT_ONCE = 8
user_index._MOST_ROWS_BESIDE_LANCEDB = 16

gc.freeze()
