import asyncio
import multiprocessing
import os
import signal

from integrations.work.processes import ProcessWorkers


async def test_a_worker_that_is_still_starting_ignores_ctrl_c(capfd):
    workers, others = ProcessWorkers(1), set(multiprocessing.active_children())
    answer = asyncio.create_task(workers.run(os.getpid))
    await asyncio.sleep(0)
    [worker] = set(multiprocessing.active_children()) - others

    try:
        while not answer.done():
            os.kill(worker.pid, signal.SIGINT)
            await asyncio.wait([answer], timeout=0.01)
        assert answer.result() == worker.pid
    finally:
        workers.close()

    assert "Traceback" not in capfd.readouterr().err
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, [])
