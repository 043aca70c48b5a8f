"""Run by Alembic, on the connection that `Store` hands it."""

from alembic import context

from paizhuo.store.schema import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()
