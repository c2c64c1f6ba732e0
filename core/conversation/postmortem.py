from core.conversation.turn import Turn


async def write(turn: Turn) -> None: ...
