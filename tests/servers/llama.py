"""llama.cpp, serving SmolLM2-135M-Instruct. `.ci/install-llama` fetches both."""

from contextlib import contextmanager

from tests.servers.process import SERVERS, free_addresses, running, unavailable

MODEL = "SmolLM2-135M-Instruct"


@contextmanager
def llama(folder, threads=1):
    """Yields the URL that ends in /v1."""
    server, weights = SERVERS / "llama/bin/llama-server", SERVERS / f"llama/{MODEL}.gguf"
    if not (server.exists() and weights.exists()):
        unavailable("llama.cpp or its model is not installed: run .ci/install-llama")
    [address] = free_addresses(1)
    host, port = address.split(":")
    command = [
        server,
        "-m",
        weights,
        "--alias",
        MODEL,
        "--host",
        host,
        "--port",
        port,
        "--offline",
        "--no-webui",
    ]
    # One slot, so that each prompt finds the start of the one before it in the cache.
    command += ["--ctx-size", 8192, "--parallel", 1, "--threads", threads, "--seed", 1, "--cache-ram", 0]
    # conda-forge's build uses nothing past SSE3, which makes flash attention and half floats slow.
    command += ["--flash-attn", "off", "--cache-type-k", "f32", "--cache-type-v", "f32"]
    with running(command, ready=f"http://{address}/health", folder=folder):
        yield f"http://{address}/v1"
