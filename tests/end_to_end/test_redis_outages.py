from contextlib import closing

import pytest
from redis import Redis

from drills.rig.parts import Part
from estimation.embedded.redis import prepared_redis
from tests.deployment import eventually


@pytest.fixture
def own_redis(tmp_path, deployment):
    with prepared_redis(tmp_path / "redis") as (url, command), closing(Part(command, url)) as part:
        part.start()
        deployment.env["REDIS_URL"] = url
        yield part


@pytest.mark.parametrize("outage", [Part.killed, pytest.param(Part.frozen, marks=pytest.mark.slow)])
def test_a_worker_stops_cleanly_while_redis_is_away(deployment, own_redis, outage):
    worker = deployment.worker("turns")
    with Redis.from_url(own_redis.url) as redis:
        eventually(lambda: any(client["cmd"] == "blmove" for client in redis.client_list()))
    with outage(own_redis):
        worker.process.terminate()
        assert worker.process.wait(60) == 0
