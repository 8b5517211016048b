"""`xrsoccer serve`: the same jobs in a browser."""

from pathlib import Path

import click
from click.core import ParameterSource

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
    import webbrowser
    from threading import Thread

    from xrsoccer_paper.server.serving import Server, exit_on_signals

    only_here = Message("serving.only_here", option="--lan")
    with console.faults_as_json(as_json):
        server = Server(
            Path(folder),
            settings=Path(click.get_app_dir("xrsoccer")),
            port=port,
            on_lan=lan,
            language=_given_language(),
            why_only_here=only_here,
        )
    exit_on_signals()
    if as_json:
        console.say_json({"url": server.organisers_link})
    else:
        console.say(Message("serving.open"), f"  {server.local_link}")
        if server.organisers_link != server.local_link:
            console.say(Message("serving.from_elsewhere"), f"  {server.organisers_link}")
        console.say_remarks([("", Message("serving.on_lan") if lan else only_here)])
    if not no_open:
        Thread(target=webbrowser.open, args=[server.local_link], daemon=True).start()
    server.run()


def _given_language() -> str | None:
    """The name of the language that was asked for. With none, each browser gets its own."""
    context = click.get_current_context()
    if context.get_parameter_source("lang") == ParameterSource.DEFAULT:
        return None
    name: str = context.meta["language name"]
    return name
