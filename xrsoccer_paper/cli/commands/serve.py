"""`xrsoccer serve`: the same jobs in a browser."""

import click
from click.core import ParameterSource

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.cli import console, options

_PORTS = click.IntRange(0, 65535)


@options.command("serve", "serve --lan --lang pl")
@click.argument("folder", type=click.Path(exists=True, file_okay=False), default=".")
@click.option("--lan", is_flag=True, help="Let phones on the same network in, each by its link.")
@click.option("--port", type=_PORTS, default=8319, metavar="N", help="Default: 8319. 0: any free.")
@options.language
@click.option("--no-open", is_flag=True, help="Only print the link.")
@options.as_json
def serve(folder: str, lan: bool, port: int, no_open: bool, as_json: bool) -> None:
    """Referee, print and run tournaments in a browser.

    Games and tournaments are kept in FOLDER, by default the current one.
    """
    import signal
    import webbrowser
    from threading import Thread

    from xrsoccer_paper.web import access, app, workers
    from xrsoccer_paper.web.site import Site

    context = click.get_current_context()
    is_chosen = context.get_parameter_source("lang") != ParameterSource.DEFAULT
    language = context.meta["language name"] if is_chosen else None
    with console.faults_as_json(as_json):
        site = Site(folder, click.get_app_dir("xrsoccer"), language, on_lan=lan)
        site.without_lan = Message("serving.only_here", option="--lan")
        try:
            server = app.listen(pages := app.create_app(site), port)
        except OSError as error:
            cause = Message("serving.no_port", port=port, reason=error.strerror)
            raise Fault("cannot-listen", cause) from error
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, workers.stop)
    token = site.keys.token(access.ORGANISER)
    url = f"http://{site.hosts()[0]}:{server.effective_port}/?token={token}"
    if as_json:
        console.say_json({"url": url})
    else:
        console.say(Message("serving.open"), f"  {url}")
        console.say_remarks([("", Message("serving.on_lan") if lan else site.without_lan)])
    if not no_open:
        Thread(target=webbrowser.open, args=[url], daemon=True).start()
    app.run(server, pages)
