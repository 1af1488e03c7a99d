"""What every agent framework's adapter does, written once. An adapter supplies a `Dialect`."""

from memloft.hosting.dialect import Dialect, Note, Reading
from memloft.hosting.host import CONTEXT_TOOLS, Host, Prepared
from memloft.hosting.options import HostOptions
from memloft.hosting.scopes import Scopes, ValueOrFunction

__all__ = [
    "CONTEXT_TOOLS",
    "Dialect",
    "Host",
    "HostOptions",
    "Note",
    "Prepared",
    "Reading",
    "Scopes",
    "ValueOrFunction",
]
