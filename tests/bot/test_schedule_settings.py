import pytest

from bot.settings import load_settings
from core.errors import InputError

SETTING = "FIRSTLIGHT_SCHEDULE__RECOVERY_MINUTES"


@pytest.mark.parametrize(("text", "minutes"), [("[5,20]", (5, 20)), ("0.5, 2", (0.5, 2)), ("10", (10,))])
def test_the_recovery_checks_can_be_timed_from_the_environment(monkeypatch, text, minutes):
    monkeypatch.setenv(SETTING, text)

    assert load_settings().schedule.recovery_minutes == minutes


def test_a_time_that_is_no_number_is_refused(monkeypatch):
    monkeypatch.setenv(SETTING, "[5,soon]")

    with pytest.raises(InputError, match=SETTING):
        load_settings()
