"""From a real fault to a verified fix, with no manual step."""

from tests.fakes.slack import shown
from tests.lab.drill import VERIFIED, calm_shop, is_right


async def test_an_alert_at_the_gateway_leads_to_the_leak_behind_it_and_to_a_verified_fix(tmp_path):
    async with calm_shop(tmp_path) as drill:
        leak = drill.lab.plan.switch("cart-api", "memory")

        leak.touch()
        card = await drill.card()
        assert "on gateway:" in shown(drill.notices[0]).splitlines()[0]
        assert is_right(card, "cart-api", "memory"), shown(card)

        leak.unlink()
        await drill.reply_with("The alert has resolved")
        await drill.thread.react("UANA", card, "white_check_mark")
        assert "cart-api" in await drill.reply_with(VERIFIED)

        assert (len(drill.notices), len(drill.thread.reports)) == (1, 1)
        assert "Traceback" not in drill.server.log, drill.server.log
