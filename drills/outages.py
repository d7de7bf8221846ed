"""Redis and Postgres killed and frozen in turn, with a stopwatch on what a player meets."""

import click

from drills.play.phone import Network
from drills.play.stopwatch import Stopwatch, stop_promptly
from drills.play.verdict import judge
from drills.rig.deployment import Deployment
from drills.running import drill


@click.command()
def main() -> None:
    """Time moves while Redis is away, and refusals while Postgres is. Rate limits are on."""
    with drill() as (stack, folder):
        deployment = Deployment(stack, folder)
        postgres, redis = deployment.postgres(), deployment.redis()
        worker, network = deployment.worker(), Network([deployment.api().url])
        stopwatch = Stopwatch(network)
        stopwatch.without_redis("killed", redis.killed(), redis.url)
        stopwatch.without_redis("frozen", redis.frozen(), redis.url)
        stopwatch.without_postgres("killed", postgres.killed())
        stopwatch.without_postgres("frozen", postgres.frozen())
        stopwatch.finish()
        stop_promptly("frozen", redis.frozen(), worker)
        judge(deployment, network)


if __name__ == "__main__":
    main()
