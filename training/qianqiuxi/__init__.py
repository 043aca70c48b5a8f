"""Self-play for the net of Qianqiuxi's `master`."""
