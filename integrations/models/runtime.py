"""Sets up the process that runs the models."""

import os
import threading


def prepare_process() -> None:
    """Must come before torch is imported."""
    # On busy cores, two torch threads are far slower than one.
    os.environ.update(
        OMP_NUM_THREADS="1",
        HF_HUB_DISABLE_TELEMETRY="1",
        HF_HUB_DISABLE_PROGRESS_BARS="1",
        HF_HUB_VERBOSITY="error",
        TRANSFORMERS_VERBOSITY="error",
    )
    from tqdm import tqdm

    # Its default is a semaphore, which Python reports as leaked when this process is ended.
    tqdm.set_lock(threading.RLock())
