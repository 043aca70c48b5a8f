"""Serves with the Timing that the first argument gives as JSON."""

import json
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    from paizhuo.server.serve import serve
    from paizhuo.server.settings import PAGE, Settings, Timing

    settings = Settings(
        data=Path(os.environ["PAIZHUO_DATA"]),
        port=int(os.environ["PAIZHUO_PORT"]),
        page=Path(os.environ.get("PAIZHUO_PAGE", PAGE)),
        timing=Timing(**json.loads(sys.argv[1])),
    )
    serve(settings, lambda addresses: print(f"ready at {addresses.local}", flush=True))
