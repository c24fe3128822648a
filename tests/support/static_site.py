"""Serves the built site as any file host would: under a sub-path, with no special headers."""

import threading
from fnmatch import fnmatch
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


class FileServer:
    """A test may change `folder` and `failing` while it runs.

    `failing` holds patterns, such as `assets/python.*`, of the files that get an error.
    `requests` lists the path of every request, the sub-path included.
    """

    def __init__(self, folder, sub_path="/games/insuto/"):
        self.folder = folder
        self.sub_path = sub_path
        self.failing = []
        self.requests = []
        self.port = 0
        self._http = None

    def start(self):
        """Start it, or start it again on the same port."""
        self._http = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler, False)
        self._http.request_queue_size = 128
        self._http.server_bind()
        self._http.server_activate()
        self._http.files = self
        self.port = self._http.server_port
        self.address = f"http://127.0.0.1:{self.port}{self.sub_path}"
        threading.Thread(target=self._http.serve_forever, daemon=True).start()

    def stop(self):
        if self._http:
            self._http.shutdown()
            self._http.server_close()
            self._http = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        files, path = self.server.files, urlsplit(self.path).path
        files.requests.append(path)
        if not path.startswith(files.sub_path):
            return self.send_error(HTTPStatus.NOT_FOUND)
        name = path.removeprefix(files.sub_path)
        if any(fnmatch(name, pattern) for pattern in files.failing):
            return self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
        self.directory = str(files.folder)
        return super().send_head()

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(self.server.files.sub_path))

    def log_message(self, *_):
        pass
