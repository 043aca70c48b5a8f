"""Card packs and the like, stored once however many matches use them."""

from weakref import WeakValueDictionary

from sqlalchemy import Connection, bindparam, select

from paizhuo.engine import Content
from paizhuo.store.schema import contents
from paizhuo.store.sql import upsert

_KNOWN = select(contents.c.id).where(contents.c.id == bindparam("id"))
# Tables that load the same content share one copy in memory.
_in_use: WeakValueDictionary[str, Content] = WeakValueDictionary()


def keep_content(connection: Connection, content: Content) -> None:
    if connection.scalar(_KNOWN, {"id": content.id}) is None:
        # Another node may be adding it too.
        upsert(connection, contents, [{"id": content.id, "data": content.data}])


def load_content(connection: Connection, id: str) -> Content | None:
    content = _in_use.get(id)
    if content is None:
        row = connection.execute(select(contents).where(contents.c.id == id)).first()
        if row is not None:
            content = _in_use[id] = Content(id, row.data)
    return content
