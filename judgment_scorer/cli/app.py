"""The commands that run the app, or ask about it."""

from argparse import Namespace

from judgment_scorer.cli.terminal import say


def open_window(options: Namespace) -> None:
    from judgment_scorer.hosts.window import open_app

    open_app(options.data_dir)


def serve(options: Namespace) -> None:
    from judgment_scorer.hosts.server import serve_command

    serve_command.serve(
        options.data_dir, port=options.port, open_browser=not options.no_browser, lan=options.lan
    )


def version(options: Namespace) -> None:
    from importlib import metadata

    say(f"judgment-scorer {metadata.version('judgment-scorer')}")
