"""The games that come with Paizhuo. Each registers under the `paizhuo.games` entry point."""
