"""Hashing and checking passwords, away from the event loop."""

import asyncio
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from paizhuo.protocol.codes import Code

_hasher = PasswordHasher()
# Each hash takes 64 MB, so a small host does one at a time.
_worker = ThreadPoolExecutor(1, "passwords")


async def hash_password(password: str) -> str:
    if not 8 <= len(_plain(password)) <= 256:
        raise Code.bad_password.refusal()
    return await asyncio.wrap_future(_worker.submit(_hasher.hash, _plain(password)))


async def check_password(hash: str, password: str) -> None:
    try:
        await asyncio.wrap_future(_worker.submit(_hasher.verify, hash, _plain(password)))
    except VerificationError:
        raise Code.wrong_password.refusal() from None


def _plain(password: str) -> str:
    # A Chinese keyboard types ａｂｃ１２３ or abc123 by its mode, and the dots don't show which.
    return unicodedata.normalize("NFKC", password)
