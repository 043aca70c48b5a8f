"""How each failure of a request is answered."""

import logging
import math
from typing import Any

from litestar import Request, Response
from litestar.exceptions import HTTPException
from sqlalchemy import exc

from paizhuo.engine import Refusal
from paizhuo.protocol.api import Problem
from paizhuo.protocol.codes import Code
from paizhuo.server.logs import describe_failure
from paizhuo.server.metrics import counts
from paizhuo.server.node import Node
from paizhuo.store.backend import CannotOpen

log = logging.getLogger(__name__)

QUIET = 60  # seconds between lines about a failing database

# Any other refusal is a 400.
_STATUS = {
    Code.unauthorized.name: 401,
    Code.wrong_password.name: 403,
    Code.banned.name: 403,
    Code.not_found.name: 404,
    Code.unknown_player.name: 404,
    Code.unknown_match.name: 404,
    Code.username_taken.name: 409,
    Code.has_account.name: 409,
    Code.too_fast.name: 429,
    Code.too_many_sockets.name: 429,
    Code.server_error.name: 500,
    Code.unavailable.name: 503,
    Code.not_saved.name: 503,
}
_CODE = {404: Code.not_found, 413: Code.too_large}
_OUTAGES = (
    exc.OperationalError,
    exc.InterfaceError,
    exc.InternalError,
    exc.TimeoutError,
    CannotOpen,
)


def describe(refusal: Refusal, status: int | None = None) -> tuple[int, dict[str, str], Problem]:
    """The reply's status, headers and body."""
    counts.refusals[refusal.code] += 1
    status, headers = status or _STATUS.get(refusal.code, 400), {"Cache-Control": "no-store"}
    if status in (429, 503):
        headers["Retry-After"] = str((refusal.about or {}).get("retry_after", 2))
    return status, headers, Problem(code=refusal.code, message=str(refusal))


class Problems:
    """Litestar's exception handlers."""

    def __init__(self, node: Node) -> None:
        self._node, self._logged = node, -math.inf

    def __deepcopy__(self, _: object) -> "Problems":
        return self  # Litestar copies each router, and its handlers with it

    def answer(self, request: Request[Any, Any, Any], error: Exception) -> Response[Problem]:
        if isinstance(error, HTTPException) and error.status_code < 500:
            status, headers, problem = describe(_rejection(error), error.status_code)
            headers |= error.headers or {}
        else:
            status, headers, problem = describe(self._refusal(error))
        return Response(problem, status_code=status, headers=headers)

    def no_file(self, request: Request[Any, Any, Any], error: Exception) -> Response[Problem]:
        """For a name that is too long, or that goes on after a file's."""
        return self.answer(request, Code.not_found.refusal())

    def _refusal(self, error: Exception) -> Refusal:
        if isinstance(error, Refusal):
            return error
        if isinstance(error, RecursionError):
            return Code.malformed.refusal("The JSON is nested too deeply.")
        if isinstance(error, HTTPException) and error.detail == "client disconnected prematurely":
            return Code.malformed.refusal("The request was cut short.")
        if isinstance(error, _OUTAGES):
            now = self._node.now()
            if not self._node.failure and now > self._logged + QUIET:  # a pause is logged already
                self._logged = now
                log.error("The database is failing requests: %s", describe_failure(error))
            return Code.unavailable.refusal("The database is unavailable. Try again shortly.")
        log.error("A request failed", exc_info=error)
        return Code.server_error.refusal()


def _rejection(error: HTTPException) -> Refusal:
    causes = error.extra if isinstance(error.extra, list) else []
    detail = "; ".join(f"{cause.get('key')}: {cause['message']}" for cause in causes)
    detail = detail.replace("data: 'data'", "The request needs a JSON body.")
    return _CODE.get(error.status_code, Code.malformed).refusal(detail or error.detail)
