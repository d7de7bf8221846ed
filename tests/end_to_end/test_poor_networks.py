"""Four phones on two API processes. Connections are cut at random, and any request may be sent twice."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice
from uuid import uuid4

from tests.client import Client, sensible_move
from tests.streaming import Stream


class Phone:
    def __init__(self, apis, seed):
        self.apis, self.random = apis, random.Random(seed)
        self.account = apis[0].client.sign_up(f"Phone {seed}")
        self.events, self.cuts = [], 0

    def anywhere(self):
        return Client(self.random.choice(self.apis).client.send, self.account.token)

    def post(self, path, body, key=True):
        headers = {"Idempotency-Key": str(uuid4())} if key else {}
        answers = [
            self.anywhere().post(path, body, headers=headers).ok() for _ in range(self.random.randint(1, 2))
        ]
        assert answers[0].get("events", answers[0]) == answers[-1].get("events", answers[-1])
        return answers[-1]

    def play(self, game):
        while True:
            for view in self.follow(game) if self.random.random() < 0.8 else self.poll(game):
                assert view["version"] == len(self.events)
                if view["status"] == "finished":
                    return
                if view["legal_moves"]:
                    self.post(f"{game}/moves", sensible_move(view), key=False)

    def follow(self, game):
        port = self.random.choice(self.apis).port
        with closing(Stream(port, game, self.account, last_id=len(self.events))) as stream:
            for message in islice(stream, self.random.randint(0, 80)):  # also between an event and its view
                if message.name == "message":
                    self.events.append(message.data)
                elif message.name == "view":
                    yield message.data
        self.cuts += 1

    def poll(self, game):
        batch = self.anywhere().get(f"{game}/events?after={len(self.events)}&wait=0.1").ok()
        self.events += batch["events"]
        yield batch["view"]


def test_four_phones_finish_a_game_with_the_same_events(deployment):
    apis = [deployment.api(), deployment.api()]
    host, *guests = phones = [Phone(apis, seed) for seed in range(4)]
    table = host.post("/v1/games", {"rules": {"rounds": 6}})
    game = f"/v1/games/{table['id']}"
    for guest in guests:
        guest.post("/v1/games/join", {"invite_code": table["invite_code"]})
    host.post(f"{game}/start", {})

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda phone: phone.play(game), phones))

    def sealed(events):  # whether a secret came along depends on when the event was fetched
        return [{**event, "secret": None} for event in events]

    for phone in phones:
        assert phone.cuts > 5
        assert sealed(phone.events) == sealed(host.account.events(game))
    assert host.account.get(f"{game}/audit").ok()["ok"]
