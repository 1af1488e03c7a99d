"""The local page of `memloft ui`."""

from memloft_web.app import web_app

__all__ = ["web_app"]
