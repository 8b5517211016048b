"""A network between a browser and any WSGI application, which a test can stall or cut."""

import socket
import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from werkzeug.serving import WSGIRequestHandler, make_server
from werkzeug.wrappers import Request, Response

PATIENCE = 60  # Seconds. Only a failing test waits so long.


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class Network:
    """Serves `app` at `address` until it is closed."""

    def __init__(self, app):
        self._app = app
        self._flows = threading.Event()
        self._flows.set()
        self.is_connected = True
        self.loses_answers = False
        self.held = []
        self._server = make_server("127.0.0.1", 0, self, threaded=True, request_handler=_Quiet)
        self.address = f"http://127.0.0.1:{self._server.port}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def close(self):
        self._server.shutdown()

    @contextmanager
    def stalled(self):
        """Requests wait until the block ends. `held` has their methods and paths."""
        self.held = []
        self._flows.clear()
        try:
            yield
        finally:
            self._flows.set()

    @contextmanager
    def cut(self):
        """Requests do not arrive."""
        self.is_connected = False
        try:
            yield
        finally:
            self.is_connected = True

    @contextmanager
    def losing_answers(self):
        """Requests arrive and are acted on, but the browser never hears of it."""
        self.loses_answers = True
        try:
            yield
        finally:
            self.loses_answers = False

    def __call__(self, environ, start_response):
        if not self._flows.is_set():
            self.held.append((environ["REQUEST_METHOD"], environ["PATH_INFO"]))
            self._flows.wait(PATIENCE)
        try:
            if not self.is_connected:
                raise ConnectionError
            answer = self._app(environ, start_response)
            if self.loses_answers:
                raise ConnectionError
        except ConnectionError:
            environ["werkzeug.socket"].shutdown(socket.SHUT_RDWR)
            raise
        return answer


def forwarding_to(port):
    """Returns a WSGI application that hands each request to a server on this machine."""

    @Request.application
    def forward(request):
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            address = request.environ["RAW_URI"]
            connection.request(request.method, address, request.get_data(), dict(request.headers))
            answer = connection.getresponse()
            headers = [pair for pair in answer.getheaders() if pair[0] != "Transfer-Encoding"]
            return Response(answer.read(), answer.status, headers)

    return forward
