"""Turn notices, sent to a mock of Discord and Slack."""

import asyncio
import json
import queue
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import insuto
from insuto.server.live import webhooks
from tests.support.running import SETTING_OUT, Server, eventually, heard, refused


class Channel(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        posts, replies = self.server.hooks[self.path]
        self.server.agents[self.path] = self.headers["User-Agent"]
        status, headers, content = replies.pop(0) if replies else (204, {}, b"")
        posts.put((time.time(), body))
        if status:  # Otherwise it hangs up.
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def mock():
    with ThreadingHTTPServer(("127.0.0.1", 0), Channel) as running:
        running.hooks, running.agents = {}, {}
        running.origin = f"http://127.0.0.1:{running.server_port}"
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture(scope="module")
def sender(mock, tmp_path_factory):
    database = tmp_path_factory.mktemp("notices") / "insuto.sqlite3"
    with Server(database, options=["--webhook-host", mock.origin]) as running:
        yield running
    assert "/secret-" not in running.errors.read_text()


@pytest.fixture
def hooked(sender, mock):
    def create(replies=(), names=("A", "B", "C"), **notices):
        table = sender.create(seats=["human"] * 3, record=SETTING_OUT, names=names)
        posts, path = queue.Queue(), f"/secret-{table.id}"
        mock.hooks[path] = posts, list(replies)
        state = table.do(0, "/notices", {"url": mock.origin + path, "after": 0} | notices)
        assert path not in json.dumps(state)
        return table, posts

    return create


def test_no_host_is_allowed_until_the_operator_says_so(server, sender, mock):
    def hook(at, url):
        return refused(at.table(["human"] * 2).send(0, "/notices", {"url": url}))

    assert hook(server, f"{mock.origin}/a") == (403, "webhooks-off")
    place = mock.origin.removeprefix("http://")
    for url in (f"https://{place}/a", f"http://localhost:{mock.server_port}/a"):
        assert hook(sender, url) == (403, "webhook-host")
    for url in (f"http://user@{place}/a", f"{place}/a", f"ftp://{place}/a", "http://"):
        assert hook(sender, url) == (400, "webhook-malformed")


def test_each_unanswered_turn_is_noticed_once_even_with_its_page_open(hooked):
    table, posts = hooked(language="ja")
    with table.listen(1) as socket:
        heard(socket)
        assert posts.get(timeout=60)[1]["content"].startswith("Aさん、東海道の手番です。")
        table.do(2, "/chat", {"text": "hello"})
        table.move(table.waiting(), "go 4")
        content = posts.get(timeout=60)[1]["content"]
    assert content.startswith("Bさん")
    assert content.endswith(f"{table.server.address}#/table/{table.id}")


def test_a_turn_answered_in_time_is_not_noticed_and_a_restart_forgets_no_other(hooked, sender):
    table, posts = hooked(after=3)
    table.move(table.waiting(), "go 4")
    sender.kill()
    sender.start()
    assert posts.get(timeout=60)[1]["content"].startswith("B, it is your turn in Tokaido.")


@pytest.mark.parametrize(("form", "field"), [("discord", "content"), ("slack", "text")])
def test_a_name_cannot_ping(hooked, form, field):
    _, posts = hooked(form=form, names=["@everyone<!here><@&1><#2", "", ""])
    body = posts.get(timeout=60)[1]
    assert "everyone" in body[field]
    assert not set("@<>&") & set(body[field])
    assert form == "slack" or body["allowed_mentions"] == {"parse": []}


def test_a_failed_notice_is_tried_again_and_a_429_is_waited_out(hooked):
    first_replies = [
        (429, {"Retry-After": "3"}, b""),
        (429, {}, b'{"retry_after": 3.0}'),
        (500, {}, b""),
        (0, {}, b""),
    ]
    for posts, (status, *_) in [(hooked([reply])[1], reply) for reply in first_replies]:
        (first, body), (second, again) = posts.get(timeout=60), posts.get(timeout=60)
        assert body == again
        assert status != 429 or second - first >= 3


@pytest.mark.parametrize(
    ("given", "asked"),
    [
        ("/api/webhooks/1/a-b", "/api/v10/webhooks/1/a-b?wait=true"),
        ("/api/v6/webhooks/2/a/slack?wait=false", "/api/v10/webhooks/2/a/slack?wait=true"),
        ("/api/webhooks/3/a?thread_id=9", "/api/v10/webhooks/3/a?thread_id=9&wait=true"),
        ("/services/T0/B0/a", "/services/T0/B0/a"),
    ],
)
def test_discord_is_asked_in_the_version_that_gives_its_waits_in_seconds(mock, given, asked):
    mock.hooks[given] = queue.Queue(), [(429, {}, b'{"retry_after": 1850}')]
    mock.hooks[asked] = queue.Queue(), [(429, {}, b'{"retry_after": 1.85}')]
    outcome = asyncio.run(webhooks.post(mock.origin + given, {}, "https://games.example/"))
    assert outcome == webhooks.Outcome(429, 1.85)
    assert mock.agents[asked].startswith(
        f"DiscordBot (https://games.example/, {insuto.__version__})"
    )


def test_a_refusal_or_a_redirect_is_given_up_on_and_the_table_is_told(hooked, mock):
    mock.hooks["/elsewhere"] = elsewhere, _ = queue.Queue(), []
    replies = (404, {}, b""), (307, {"Location": "/elsewhere"}, b"")
    for table, posts in [hooked([reply]) for reply in replies]:
        assert eventually(lambda table=table: table.notes() == ["notices-on", "notice-failed"])
        assert posts.qsize() == 1
    assert elsewhere.empty()
