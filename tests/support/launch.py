"""Serves with the Timing that the first argument gives as JSON."""

import json
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    from paizhuo.server import logs
    from paizhuo.server.serve import serve
    from paizhuo.server.settings import PAGE, Settings, Timing

    logs.configure(json=False)
    settings = Settings(
        data=Path(os.environ["PAIZHUO_DATA"]),
        port=int(os.environ["PAIZHUO_PORT"]),
        page=Path(os.environ.get("PAIZHUO_PAGE", PAGE)),
        database=os.environ.get("PAIZHUO_DATABASE"),
        redis=os.environ.get("PAIZHUO_REDIS"),
        proxies=tuple(os.environ.get("PAIZHUO_PROXIES", "").split()),
        address_limits=float(os.environ.get("PAIZHUO_ADDRESS_LIMITS", 1)),
        metrics_token=os.environ.get("PAIZHUO_METRICS_TOKEN"),
        timing=Timing(**json.loads(sys.argv[1])),
    )
    serve(settings, lambda addresses: print(f"ready at {addresses.local}", flush=True))
