"""A message goes straight to a socket that is ready for it, and never out of its turn."""

import asyncio
import json

from websockets.frames import Opcode

from insuto.server.encoding import encode
from insuto.server.live.subscribers import Subscriber
from insuto.tables.errors import UnknownToken
from tests.support.socket_protocol import open_socket


def test_text_is_sent_at_once_only_while_the_socket_is_open_and_keeps_up():
    async def send():
        protocol, client = await open_socket()
        assert protocol.send_at_once("東海道".encode())
        protocol.pause_writing()
        assert not protocol.send_at_once(b"backed up")
        protocol.resume_writing()
        assert protocol.send_at_once(b"drained")
        await protocol.send({"type": "websocket.close"})
        assert not protocol.send_at_once(b"closed")
        protocol.connection_lost(None)
        return client.events_received()

    *texts, last = asyncio.run(send())
    assert [(each.opcode, bytes(each.data).decode()) for each in texts] == [
        (Opcode.TEXT, "東海道"),
        (Opcode.TEXT, "drained"),
    ]
    assert last.opcode == Opcode.CLOSE


def test_a_message_never_overtakes_one_that_had_to_wait():
    at_once = []

    def send_at_once(message):
        at_once.extend([] if message == b"2" else [message])
        return message != b"2"

    async def send():
        subscriber = Subscriber(None, None, send_at_once)
        first = asyncio.create_task(subscriber.next())
        await asyncio.sleep(0)
        for message in (b"1", b"2", b"3"):
            subscriber.send(message)
        queued = [await first, await subscriber.next()]
        subscriber.send(b"4")  # The caller of `next` may still be sending the last.
        return [*queued, await subscriber.next()]

    assert asyncio.run(send()) == [b"2", b"3", b"4"]
    assert at_once == [b"1"]


def test_nothing_is_sent_ahead_of_a_whole_state_or_after_a_refusal():
    at_once = []

    async def after(interrupt):
        subscriber = Subscriber(None, None, at_once.append)
        waiting = asyncio.create_task(subscriber.next())
        await asyncio.sleep(0)
        interrupt(subscriber)
        subscriber.send(b"update")
        return await asyncio.gather(waiting, return_exceptions=True)

    refusal = UnknownToken("unknown-token")
    assert asyncio.run(after(Subscriber.fall_behind)) == [None]
    assert asyncio.run(after(lambda subscriber: subscriber.close(refusal))) == [refusal]
    assert at_once == []


def test_a_view_may_have_numbers_for_keys():
    assert json.loads(encode({"view": {1: "a"}})) == {"view": {"1": "a"}}
