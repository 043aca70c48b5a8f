"""A table's rules: seats, readiness, clocks, takeover, chat and rematches.

There is no I/O here, and time is passed in. A table is the sum of its facts: `Table.apply`
adds one, `decide` turns a command into some, and `frames` says what each watcher is told.
"""
