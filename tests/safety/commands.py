"""One sound example of each command."""


def examples(table, snapshot, other):
    """By kind, for whoever got this snapshot of the table. `other` is another player's ID."""
    info, turn = snapshot.get("info", {}), snapshot.get("turn") or {"decision": 0, "legal": ["?"]}
    match = {"match": info.get("number", 1)}
    at_table = {
        "act": {**match, "decision": turn["decision"], "action": turn["legal"][-1]},
        "ready": {"commitment": info.get("commitment") or "", "nonce": "abc"},
        "join": {"rules": {"doudizhu": 1}},
        "watch": {"rules": {"doudizhu": 1}, "have": {**match, "actions": 0}},
        "unwatch": {},
        "leave": {},
        "bot": {"seat": 2, "level": "easy"},
        "kick": {"player": other},
        "configure": {"access": {"locked": True, "spectators": False, "public": False}},
        "ask": {"question": "hints"},
        "hint": {},
        "takeover": {**match, "on": True},
        "resign": match,
        "say": {"text": "你好", "quick": False},
        "invite": {"who": other},
    }
    elsewhere = {
        "ping": {},
        "create": {"game": "doudizhu", "options": {}, "seat": 1, "bots": ["easy"], "clock": 30},
        "seek": {"game": "qianqiuxi", "preset": None, "confirm": False},
        "cancel": {},
        "confirm": {"offer": "1"},
        "propose": {"offer": "1", "options": {}, "swap": True},
        "respond": {"invitation": "1", "accept": True},
    }
    fields = {kind: {"table": table, **each} for kind, each in at_table.items()} | elsewhere
    return {kind: {"t": kind, **each} for kind, each in fields.items()}
