"""The operator's commands, on a database that is being served."""

import json
import re
import sqlite3
import sys
from contextlib import closing

import pytest
import segno
from websockets.exceptions import ConnectionClosed

from tests.support.running import SETTING_OUT, Server, heard, insuto, refused

ON_A_STAND_IN_NETWORK = """
from insuto.cli import main
from insuto.server import run
run.network_addresses = lambda: ["10.0.0.7", "192.168.56.1"]
main()
"""


@pytest.mark.parametrize(
    ("chosen", "name"), [([], "10.0.0.7"), (["--friends-address", "Den.example"], "den.example")]
)
def test_a_server_open_to_the_network_prints_its_address_and_a_qr_code(
    tmp_path, capsys, chosen, name
):
    command = [sys.executable, "-c", ON_A_STAND_IN_NETWORK, "serve", "--host", "0.0.0.0", *chosen]
    with Server(tmp_path / "insuto.sqlite3", command) as server:
        address = server.http.get("/api/server", headers={"Host": name}).json()["address"]
        assert server.http.get("/api/health", headers={"Host": "a.example"}).status_code == 403
        server.process.terminate()
        printed = server.process.stdout.read()
    segno.make_qr(address).terminal(border=2, compact=True)
    assert address == f"http://{name}:{server.port}/"
    assert f"Friends can open {address}" in printed
    assert ("192.168.56.1" in printed) == (not chosen)
    assert capsys.readouterr().out in printed


def test_tables_are_listed_and_a_hosts_link_is_reissued_under_a_running_server(server):
    table = server.create(seats=["human"] * 3, record=SETTING_OUT, names=["花", "[red]", ""])
    listed = insuto("tables", "--db", server.database).stdout
    assert re.search(rf"{table.id} .* tokaido +in play +花, \[red\], -", listed)
    with table.listen(0) as socket:
        heard(socket)
        printed = insuto("tables", "--reissue", table.id, INSUTO_DB=str(server.database)).stdout
        assert refused(table.send(0, "/chat", {"text": "still here"})) == (401, "unknown-token")
        with pytest.raises(ConnectionClosed, match="4401"):
            heard(socket)
    table.tokens[0] = re.search(rf"#/table/{table.id}/(\S+)", printed)[1]
    assert table.move(table.waiting(), "go 4").status_code == 200
    assert table.do(0, "/close")["notes"][0]["key"] == "host-reissued"


def test_a_backup_taken_while_serving_is_restored_and_played_on(server, tmp_path):
    table = server.table(["human"] * 3, game="viticulture")
    table.do(1, "/chat", {"text": "before"})
    now = table.play(until=lambda now: now["version"] > 10)
    saved, restored = tmp_path / "saved", tmp_path / "new/insuto.sqlite3"
    assert insuto("backup", saved, "--db", server.database).returncode == 0
    table.move(now, now["moves"][0])
    assert insuto("restore", saved, "--db", restored).returncode == 0
    assert "already holds tables" in insuto("restore", saved, "--db", restored).stderr
    assert "already exists" in insuto("backup", saved, "--db", restored).stderr
    with Server(restored) as second:
        assert table.at(second).waiting() == now
        assert table.at(second).move(now, now["moves"][0]).status_code == 200
        assert "already serving" in insuto("serve", "--port", 0, "--db", restored).stderr


def test_check_names_a_broken_table_which_harms_no_other_and_can_be_deleted(tmp_path):
    path = tmp_path / "insuto.sqlite3"
    assert "no Insuto database" in insuto("check", "--db", path).stderr
    assert not path.exists()
    with Server(path) as server:
        broken, sound = (server.table(["human", "bot:easy"]) for _ in range(2))
        server.kill()
        with closing(sqlite3.connect(path)) as db, db:
            db.execute("UPDATE tables SET snapshot = '{', due_at = 0 WHERE id = ?", [broken.id])
        server.start()
        assert refused(broken.send(0)) == (503, "table-unreadable")
        assert sound.play(until=lambda now: now["version"] > 4)["moves"]
        report = insuto("check", "--db", path)
        assert report.returncode == 1
        assert f"{broken.id}: This table is kept, but cannot be opened" in report.stdout
        assert f"{sound.id}: opens\n" in report.stdout
    assert insuto("tables", "--delete", broken.id, "--db", path).returncode == 0
    assert json.loads(insuto("tables", "--json", "--db", path).stdout)["id"] == sound.id
