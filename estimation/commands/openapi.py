import click

from service.api.document import openapi_yaml


@click.command()
def command() -> None:
    """Print the API's OpenAPI document."""
    click.echo(openapi_yaml(), nl=False)
