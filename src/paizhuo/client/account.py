"""A player's own account, as `client.account`."""

from urllib.parse import quote

from paizhuo.client.web import Web
from paizhuo.engine import Json
from paizhuo.protocol.api import Me


class Account:
    def __init__(self, web: Web, name: str) -> None:
        self._web, self.name = web, name

    async def me(self) -> Me:
        return await self._web.get("/me")

    async def change(self, name: str, avatar: int | None = None) -> None:
        looks = {} if avatar is None else {"avatar": avatar}
        self.name = (await self._web.call("PUT", "/me", {"name": name, **looks}))["name"]

    async def register(self, username: str, password: str) -> None:
        """Turn the guest into an account, keeping everything."""
        await self._web.call("POST", "/me/account", {"username": username, "password": password})

    async def change_password(self, old: str, new: str) -> None:
        """Also signs out every other device."""
        await self._web.call("POST", "/me/password", {"old": old, "new": new})

    async def transfer_code(self) -> str:
        """Good once, for ten minutes, in a browser or as `connect(url, transfer=code)`."""
        return str((await self._web.call("POST", "/me/transfer"))["code"])

    async def block(self, player: str, blocked: bool = True) -> None:
        await self._web.call("PUT" if blocked else "DELETE", f"/me/blocks/{quote(player, safe='')}")

    async def saved(self, game: str) -> dict[str, Json]:
        """What is kept for a game, such as a collection of cards."""
        return await self._web.get(f"/me/saved/{quote(game, safe='')}")

    async def export(self) -> dict[str, Json]:
        return await self._web.get("/me/export")

    async def sign_out(self) -> None:
        await self._web.call("POST", "/signout")

    async def delete(self, password: str = "") -> None:
        await self._web.call("POST", "/me/delete", {"password": password})
