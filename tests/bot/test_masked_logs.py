import subprocess
import sys

SCRIPT = """
import logging, structlog
from bot.logs import configure_logs

configure_logs("DEBUG")
log, secret = structlog.get_logger("bot.example"), "Zq7" + "xw9"
log.warning("first", url=f"postgres://app:{secret}a@db/app", password=f"{secret}b")
logging.getLogger("a_library").error('second {"api_key": "%s"}', f"{secret}c")
try:
    raise OSError(f"third\\ntoken={secret}d")
except OSError:
    log.exception("failed")
"""


def test_a_secret_is_masked_in_a_field_a_library_s_line_and_a_traceback():
    logged = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True).stderr

    assert all(word in logged for word in ("first", "second", "third"))
    assert "Zq7xw9" not in logged
