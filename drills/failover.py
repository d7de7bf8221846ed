"""Three promotions of a synchronous standby during play, with no process of the product restarted."""

import time
from contextlib import closing
from urllib.parse import urlsplit

import click

from drills.play.crowd import Crowd
from drills.play.verdict import judge
from drills.rig.deployment import Deployment, free_port
from drills.rig.parts import Part
from drills.rig.standby import ask, follow, promote
from drills.running import drill, require
from drills.sabotage import SABOTAGES
from estimation.embedded.address import LOOPBACK

TABLES = 4

_PEOPLES_MOVES = "SELECT hash FROM events WHERE data ->> 'by' = 'player'"


@click.command()
@click.option("--sabotage", type=click.Choice(list(SABOTAGES)), help="Break the product: the run must fail.")
def main(sabotage: str | None) -> None:
    """Lose the primary in three ways, promote its standby, and check that no acknowledged move is lost."""
    with drill() as (stack, folder):
        deployment = Deployment(stack, folder, sabotage)
        primary = deployment.postgres()
        deployment.redis()
        first, spare_port = urlsplit(primary.url), free_port()
        both = first._replace(netloc=f"{first.netloc},{LOOPBACK}:{spare_port}")
        deployment.env["DATABASE_URL"] = both._replace(query="target_session_attrs=read-write").geturl()
        deployment.worker()
        crowd = stack.enter_context(closing(Crowd([deployment.api().url], TABLES, think_seconds=0.05)))

        for lose in (_killed, _frozen, _restarted_ahead_of_its_standby):
            standby = follow(deployment, primary, spare_port)
            crowd.play_on(100)
            lose(primary, standby)
            promote(standby)
            seconds, how = crowd.play_on(2 * TABLES), lose.__name__.replace("_", " ")
            click.echo(f"The primary was{how}. Play resumed {seconds:.1f} s after the promotion.")
            crowd.play_on(50)
            primary.kill()
            primary, spare_port = standby, urlsplit(primary.url).port or 0
        crowd.finish()
        judge(deployment, crowd.network)


def _killed(primary: Part, standby: Part) -> None:
    primary.kill()


def _frozen(primary: Part, standby: Part) -> None:
    primary.freeze()


def _restarted_ahead_of_its_standby(primary: Part, standby: Part) -> None:
    """The moves that waited for the standby are then in the primary's log, for their retries to find."""
    standby.crash()
    time.sleep(1)
    with primary.crashed():
        pass
    time.sleep(5)
    shown = set(ask(primary.url, _PEOPLES_MOVES))
    primary.kill()
    standby.start()
    doomed = shown - set(ask(standby.url, _PEOPLES_MOVES))
    require(bool(doomed), f"the primary showed {len(doomed)} moves that its standby never got")


if __name__ == "__main__":
    main()
