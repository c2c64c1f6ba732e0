"""Token counts for the commands whose result would be wrong with estimates."""

from functools import cache

from bot.settings import Settings
from core.errors import InputError
from core.ports import CountTokens
from integrations.models.tokenizer import Tokenizer


def exact_token_counter(settings: Settings) -> CountTokens:
    tokenizer = Tokenizer(settings.tokenizer_model)
    try:
        tokenizer.load()
    except OSError as error:
        raise InputError(f"Cannot load the tokenizer: {error}. See `firstlight doctor`.") from None
    return cache(tokenizer.count)
