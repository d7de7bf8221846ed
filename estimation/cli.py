"""The `estimation` command."""

import pkgutil
from importlib import import_module
from typing import Any

import click

from estimation import commands
from estimation.failure import Failure


class Commands(click.Group):
    """Imports only the command that is run: the API must load after gevent's patch, and never load numba."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Failure as failure:
            raise click.ClickException(str(failure)) from failure


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="estimation-server")
def main() -> None:
    """A server for Estimation, Egypt's four-player trick-taking game."""
