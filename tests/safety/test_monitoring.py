"""/healthz and /metrics, and HTTP while the database is away."""

import time

import httpx
from prometheus_client.parser import text_string_to_metric_families

import paizhuo
from tests.support.play import bearer, guest, play_out, refused
from tests.support.server import ROOT


def test_there_are_no_metrics_without_a_token(server):
    assert httpx.get(f"{server.url}/metrics", headers=bearer("x")).status_code == 404


async def test_metrics_need_the_token_and_count_what_happened(own_server):
    server = own_server("--metrics-token", "secret")
    url = f"{server.url}/metrics"
    for headers in ({}, bearer("wrong"), {"Authorization": b"Bearer \xff"}):
        assert httpx.get(url, headers=headers).status_code == 401
    async with paizhuo.connect(server.url, name="Ada") as client:
        table = await client.create_table("qianqiuxi", bots=["easy"])
        (own,) = await play_out(table)
        with refused("bad_text"):
            await table.say("")
        moves = len((await table.record())["actions"])
        families = list(
            text_string_to_metric_families(httpx.get(url, headers=bearer("secret")).text)
        )
    value = {(s.name, *s.labels.values()): s.value for each in families for s in each.samples}
    for name in ("serving", "sockets", "sessions", "tables"):
        assert value[f"paizhuo_{name}",] == 1
    assert value["paizhuo_moves_total",] == moves
    assert value["paizhuo_commit_jobs_sum",] >= value["paizhuo_commit_seconds_count",] >= len(own)
    assert value["paizhuo_bot_seconds_count", "move"] == moves - len(own)
    assert value["paizhuo_refusals_total", "bad_text"] == 1
    assert value["paizhuo_http_responses_total", "401"] == 3
    docs = (ROOT / "docs/monitoring.md").read_text(encoding="utf-8")
    assert all(f"`{each.name}" in docs for each in families if each.name.startswith("paizhuo"))


def test_without_its_database_a_node_answers_503_says_so_once_and_recovers(own_server, postgres):
    server = own_server("--database", postgres.database())
    player = guest(server.url)

    def until_health(status):
        while httpx.get(f"{server.url}/healthz").status_code != status:
            time.sleep(0.1)

    with httpx.Client(base_url=server.url, headers=bearer(player["token"]), timeout=60) as http:
        postgres.stop()
        try:
            for path in ["me", "leaderboard/doudizhu", f"players/{player['id']}"] * 5:
                reply = http.get(f"/api/{path}")
                assert (reply.status_code, reply.json()["code"]) == (503, "unavailable")
                assert reply.headers["Retry-After"]
            until_health(503)
            assert http.get("/").status_code == 200
        finally:
            postgres.start()
        until_health(200)
        assert http.get("/api/me").json()["id"] == player["id"]
    assert "Traceback" not in server.log and 1 <= server.log.count("ERROR") <= 2, server.log
