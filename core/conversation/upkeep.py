from core.conversation.context import Context


async def do_what_is_due(context: Context) -> None:
    return None
