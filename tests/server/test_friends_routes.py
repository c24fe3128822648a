"""Repeats, hidden chat and the clock, over HTTP and through a restart."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import insuto
from insuto.server.live import webhooks
from insuto.tables.notices import Webhook
from tests.support.running import SETTING_OUT, Server, heard, refused

KEY = {"retry_key": "k" * 20}
AN_HOUR_EARLIER = """
UPDATE uptime SET seen_at = seen_at - 3600;
UPDATE tables SET arrangements = json_set(
    arrangements, '$.clock.since', json_extract(arrangements, '$.clock.since') - 3600
) WHERE json_extract(arrangements, '$.clock.since') IS NOT NULL;
"""


def test_repeats_and_the_clock_outlast_an_hour_with_no_server(tmp_path):
    body = {"game": "tokaido", "seats": ["human", "human", "open"], "clock": 600, **KEY}
    with Server(tmp_path / "insuto.sqlite3") as server:
        with ThreadPoolExecutor(3) as pool:
            first, *repeats = pool.map(lambda _: server.create(**body), range(3))
        assert [(each.id, each.tokens) for each in repeats] == [(first.id, first.tokens)] * 2
        claim = {"invitation": first.invitation, "seat": 2, **KEY}
        joined, link = first.do(None, "/join", claim), first.do(1, "/seats/1/link", KEY)
        server.kill()
        with closing(sqlite3.connect(server.database)) as db:
            db.executescript(AN_HOUR_EARLIER)
        server.start()
        clock = first.look()["clock"]
        assert (clock["running"], clock["left"] > 0) == (True, True)
        assert server.create(**body).id == first.id
        assert (first.do(None, "/join", claim), first.do(1, "/seats/1/link", KEY)) == (joined, link)
        assert first.notes() == ["joined", "link-renewed"]
        assert first.send(0, "/invitation", {"retry_key": "short"}).status_code == 400
        assert first.call(first.host, "/invitation", method="POST").status_code == 200


def test_hidden_chat_reaches_the_players_and_a_host_with_no_seat_but_no_spectator(server):
    table = server.create(seats=["open"] * 3, record=SETTING_OUT)
    assert refused(table.send(None, "/settings", {"chat_hidden": True})) == (401, "token-needed")
    assert table.call(table.host, "/settings", {"chat_hidden": True}).json()["chat_hidden"]
    with table.listen(None) as socket:
        heard(socket)
        table.call(table.host, "/chat", {"text": "secret"})
        assert heard(socket)["notes"] == []
    replies = [table.call(token, "/chat").text for token in (table.host, None, "wrong")]
    assert ["secret" in text for text in (*replies, table.send(None).text)] == [True, *[False] * 3]


def test_a_notice_has_the_tables_name_as_plain_text():
    hook, game = Webhook("", "slack", 0, "en"), insuto.game("tokaido")
    text = webhooks.payload(hook, game, 0, "Ken", "LINK", "<!here> Friday")["text"]
    assert text == "Ken, it is your turn in Tokaido, at “＜!here＞ Friday”. LINK"
