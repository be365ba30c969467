"""Work on several cores keeps its order, and can be dropped at any point."""

import threading

from reportgen.data import parallel


def test_results_come_in_order():
    assert list(parallel.in_parallel(str, iter(range(50)))) == [str(n) for n in range(50)]


def test_abandoned_work_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(parallel, "_THREADS", 2)
    started, released, finished = threading.Event(), threading.Event(), []

    def work(item):
        if item:
            started.set()
            released.wait(10)
            finished.append(item)

    results = parallel.in_parallel(work, range(9))
    next(results)
    started.wait(10)
    results.close()
    assert finished == []
    released.set()
