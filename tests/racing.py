from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def at_once(*actions):
    """Runs each on a thread of its own, released together. Gives their results in order."""
    barrier = Barrier(len(actions))

    def run(action):
        barrier.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(run, actions))
