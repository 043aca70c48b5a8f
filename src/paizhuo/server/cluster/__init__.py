"""How nodes find and reach each other. A server on its own is a cluster of one, with no bus."""
