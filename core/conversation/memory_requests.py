from core.conversation.turn import Turn


async def respond(turn: Turn) -> bool:
    return False
