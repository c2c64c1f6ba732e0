"""Reads a thread's identifiers in order, and lets each correction replace or withdraw what it corrects."""

from core.memory.entities import Kind
from core.memory.entries import Entry, Mention, mentions_in
from core.memory.remembered import Remembered
from core.memory.stance import Stance
from core.memory.words import VOCABULARY, terms_of, whole
from core.messages import Speaker

# These turn up in a correction to say which identifier is meant, far more often than as the thing corrected.
_DESCRIBING = frozenset({Kind.SERVICE, Kind.ENVIRONMENT, Kind.ERROR, Kind.LINK, Kind.REGION})
# People correct what is still on their screen.
_RECENT_ENTRIES = 30


class Ledger:
    def __init__(self) -> None:
        self.count = 0
        """Of the messages read."""
        self._last: Remembered | None = None
        self._last_mentions: list[Mention] = []
        self._entries: list[Entry] = []
        self._by_value: dict[str, Entry] = {}
        self._awaiting: dict[str, Entry] = {}
        """By author: withdrawn, with the right one perhaps in their next message."""

    def read(self, remembered: Remembered) -> None:
        for mention in self._last_mentions:
            if mention.hear_next(remembered) and (entry := self.find(mention.entity.value)):
                entry.reconsider()
        self._last_mentions = mentions_in(remembered, self._last)
        self._enter(remembered, self._last_mentions)
        self._last = remembered
        self.count += 1

    @property
    def entries(self) -> list[Entry]:
        """Those that stand, oldest first. A corrected one stands where the wrong one did."""
        return [entry for entry in self._entries if not entry.withdrawn_by]

    def find(self, value: str) -> Entry | None:
        """Withdrawn or not."""
        return self._by_value.get(value.lower())

    def replacement_of(self, wrong: Entry) -> Entry | None:
        right = wrong.replaced_by
        return self.replacement_of(right) if right and right.withdrawn_by else right

    def _enter(self, remembered: Remembered, mentions: list[Mention]) -> None:
        message = remembered.message
        corrects = Stance.CORRECTION in remembered.stances
        awaiting = self._awaiting.pop(message.author, None)
        denied = {it for it in mentions if corrects and it.entity.kind not in _DESCRIBING and _is_denied(it)}
        named = [entry for it in mentions if it in denied and (entry := self.find(it.entity.value))]
        given = [it for it in mentions if it not in denied]
        repeated = [entry for it in given if (entry := self.find(it.entity.value))]
        new = [entry for it in given if (entry := self._add(it, revives=corrects))]
        right = next((entry for entry in new if entry.kind not in _DESCRIBING), None)
        if right and awaiting and _alike(right, awaiting):
            self._replace(awaiting, right)
        elif corrects:
            wrong = named or self._implied(remembered, right, new, repeated)
            for entry in wrong:
                entry.withdrawn_by = message
            if wrong and right and _alike(right, wrong[0]):
                self._replace(wrong[0], right)
            elif wrong:
                self._awaiting[message.author] = wrong[0]

    def _add(self, mention: Mention, *, revives: bool) -> Entry | None:
        """Returns the entry if it is new."""
        known = self.find(mention.entity.value)
        if known and not (known.withdrawn_by and revives):
            known.mentions.append(mention)
            known.reconsider()
            if known.kind is Kind.OTHER_ID:
                known.kind = mention.entity.kind
            return None
        entry = self._by_value[mention.entity.value.lower()] = Entry(
            mention.entity.kind, mention.entity.value, [mention]
        )
        self._entries.append(entry)
        return entry

    def _implied(
        self, correction: Remembered, right: Entry | None, new: list[Entry], repeated: list[Entry]
    ) -> list[Entry]:
        """What a correction is about, when it does not mark the wrong value."""
        message = correction.message
        if right and (quoted := [entry for entry in repeated if _alike(right, entry)]):
            return quoted[:1]
        earlier = [
            entry
            for entry in self._entries[-_RECENT_ENTRIES:]
            if not entry.withdrawn_by and entry not in new and entry not in repeated
            if entry.message.speaker is not Speaker.SELF
        ]
        if right:
            earlier = [entry for entry in earlier if _alike(right, entry)]
        elif VOCABULARY.has("cues", "withdrawal", message.text):
            kinds = set(VOCABULARY.names_in("kinds", message.text)) or set(Kind) - _DESCRIBING
            earlier = [it for it in earlier if it.kind in kinds and it.message.author == message.author]
        else:
            return []
        subjects = {whole(it.value) for it in correction.entities if it.kind is Kind.SERVICE}
        subjects |= terms_of(message.text) & {f"#{name}" for name in VOCABULARY["subjects"]}

        def likelihood(entry: Entry) -> tuple[bool, bool]:
            said = entry.mentions[0].terms
            return any(subject in said for subject in subjects), entry.message.author == message.author

        return [max(reversed(earlier), key=likelihood)] if earlier else []

    def _replace(self, wrong: Entry, right: Entry) -> None:
        right.replaces, right.kind, wrong.replaced_by = wrong, wrong.kind, right
        right.reconsider()
        self._entries.remove(right)
        self._entries.insert(self._entries.index(wrong), right)


def _is_denied(mention: Mention) -> bool:
    return VOCABULARY.has("cues", "withdrawn_before", mention.leading) or VOCABULARY.has(
        "cues", "withdrawn_after", mention.trailing
    )


def _alike(right: Entry, wrong: Entry) -> bool:
    """An id with no label, such as a bare UUID, can correct any id of its length."""
    return right.kind is wrong.kind or (right.kind is Kind.OTHER_ID and len(right.value) == len(wrong.value))
