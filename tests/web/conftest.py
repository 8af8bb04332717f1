"""A loopback server that stands in for the sites. No test here can reach any other host."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

from arkham.catalog import catalog, web


class Site(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.pages = {}
        self.requests = []
        self.finished = threading.Event()

    def serve(self, address, body="", status=200, **headers):
        """`address` is a host and a path. A status of None never answers."""
        text = body if isinstance(body, str) else json.dumps(body)
        self.pages[address] = status, text.encode(), {name.replace("_", "-"): value for name, value in headers.items()}

    def go_offline(self):
        self.finished.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = self.headers["Host"] + self.path
        status, body, headers = self.server.pages.get(address, (404, b"", {}))
        if "Last-Modified" in headers and self.headers["If-Modified-Since"] == headers["Last-Modified"]:
            status, body = 304, b""
        self.server.requests.append((address, status))
        if status is None:
            self.server.finished.wait()
            return
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Loopback(httpx.HTTPTransport):
    def __init__(self, port):
        super().__init__(verify=False)
        self.port = port

    def handle_request(self, request):
        assert request.url.scheme == "https"
        request.url = request.url.copy_with(scheme="http", host="127.0.0.1", port=self.port)
        return super().handle_request(request)


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    server = Site()
    threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
    monkeypatch.setattr(web, "new_client", lambda: httpx.Client(transport=Loopback(server.server_port)))
    monkeypatch.setenv("ARKHAM_HOME", str(tmp_path / "home"))
    yield server
    server.go_offline()
    if (tmp_path / "home" / "cards").exists():
        catalog.cache_clear()
