"""The API, a worker, Redis and Postgres, each on a host of its own, through partitions that heal."""

import time
from contextlib import closing

import click

from drills.play.crowd import Crowd
from drills.play.stopwatch import OUTAGE_SECONDS, Stopwatch, stop_promptly
from drills.play.verdict import judge
from drills.rig.deployment import Deployment
from drills.rig.hosts import network
from drills.running import drill
from estimation.embedded.programs import program

TABLES = 3


@click.command()
def main() -> None:
    """Play games across five network namespaces, cutting off each in turn. Needs root and iproute2."""
    with drill() as (stack, folder):
        program("postgres")  # installed now, since a test host cannot download it
        phones, *servers = stack.enter_context(network("phones", "postgres", "redis", "worker", "api"))
        postgres_host, redis_host, worker_host, api_host = servers
        stack.enter_context(phones.entered())
        deployment = Deployment(stack, folder)
        deployment.postgres(postgres_host)
        redis = deployment.redis(redis_host)
        worker, api = deployment.worker(worker_host), deployment.api(api_host)

        crowd = stack.enter_context(closing(Crowd([api.url], TABLES, think_seconds=0.05)))
        for host in servers:
            crowd.play_on(50)
            with host.cut_off():
                time.sleep(OUTAGE_SECONDS)
            click.echo(f"The {host.name} host was cut off for {OUTAGE_SECONDS} s, in mid-game.")
        crowd.finish()

        stopwatch = Stopwatch(crowd.network)
        stopwatch.without_redis("cut off", redis_host.cut_off(), redis.url)
        stopwatch.without_postgres("cut off", postgres_host.cut_off())
        stopwatch.finish()
        stop_promptly("cut off", redis_host.cut_off(), worker)
        judge(deployment, crowd.network)


if __name__ == "__main__":
    main()
