"""`GET /health`, for the page's server and the MCP server alike."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from memloft.errors import MemloftError
from memloft.loft import Loft

logger = logging.getLogger(__name__)

PATH = "/health"
_SECONDS_TO_ANSWER = 2


def health_route(loft: Loft) -> Route:
    """Answers 200 if the store can be used, and 503 if not. Only the log says why."""
    # Requests that wait for a dead store can take up every shared thread.
    thread = ThreadPoolExecutor(1, "memloft-health")
    probe: asyncio.Future[bool] | None = None

    async def health(request: Request) -> JSONResponse:
        nonlocal probe
        # Anyone may ask, so all who ask at once share one check.
        if probe is None or probe.done():
            probe = asyncio.wrap_future(thread.submit(_is_usable, loft))
        done, _ = await asyncio.wait([probe], timeout=_SECONDS_TO_ANSWER)
        if not done:
            logger.error("The store did not answer within %d s.", _SECONDS_TO_ANSWER)
        elif done.pop().result():
            return JSONResponse({"status": "ok"})
        return JSONResponse({"status": "unavailable"}, 503)

    return Route(PATH, health)


def _is_usable(loft: Loft) -> bool:
    try:
        loft.ping()
    except MemloftError as error:
        logger.error("The store cannot be used. %s", error)
        return False
    return True
