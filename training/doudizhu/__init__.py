"""Trains the networks of Dou Dizhu's `hard` and `master` by self-play."""
