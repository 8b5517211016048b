"""A script that posts a form is told the next page's address, and goes there itself.

`fetch` would follow a redirect in silence: WebKit does not tell of one from a service worker.
"""

from http import HTTPStatus

from flask import Response, request


def name_next_page(response: Response) -> Response:
    if "X-In-Place" in request.headers and response.location:
        response.status_code = HTTPStatus.NO_CONTENT
    return response
