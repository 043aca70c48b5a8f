"""HTTP, sockets, the hosting of tables, and bot workers."""
