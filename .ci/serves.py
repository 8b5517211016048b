"""The installed command serves its pages, their files, and a PDF from a worker."""

import json
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

call = [Path(sys.executable).with_name("xrsoccer"), "serve", "--port", "0", "--no-open", "--json"]
browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
with subprocess.Popen(call, stdout=subprocess.PIPE) as server:
    try:
        link = json.loads(server.stdout.readline())["url"]
        browser.open(link)
        page = browser.open(urljoin(link, "/new"), b"home=Ada").read().decode()
        files = re.findall(r'"(/[\w/]+\.(?:css|js|svg))"', page)
        assert 'id="board"' in page
        assert "/static/styles/board.css" in files and "/static/touch_board.js" in files
        for path in [*files, "/fonts/regular.ttf", "/print.pdf"]:
            assert browser.open(urljoin(link, path)).read(), path
    finally:
        server.terminate()
