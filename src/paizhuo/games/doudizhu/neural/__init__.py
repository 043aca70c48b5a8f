"""The networks behind `hard` and `master`. Only this folder needs NumPy, so it is loaded on use.

Everything here works on many positions at once, which both the search and the training rely on.
"""
