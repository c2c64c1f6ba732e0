"""Fits a runbook's steps to a thread: what is done, what is forbidden, and which identifiers go in."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from core.datafiles import read_data
from core.diagnosis.remarks import actions_in, hands_off, named_services
from core.experience.entry import Instruction
from core.experience.vocabulary import expression, has
from core.memory.text.entities import services_in
from core.memory.text.sentences import split_at_turns, statements, without_pastes
from core.memory.text.words import content_words, ends_like_a_service, stems_of

_PLACEHOLDER = re.compile(r"\{\{ ?([\w-]+) ?\}\}|\$\{(\w+)\}|(?<!%)\{([\w-]+)\}|<([\w-]+)>|\$([A-Z_]+)\b")
_SHELL_SAFE = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.:@-]*")
"""No space, quote, slash or leading dash: such a value is one harmless word wherever it is put."""
_CLAUSE = re.compile(r"[,，:：]")
WORDS_IN_COMMON = 2
_ALSO_OBJECTS = {"deploy", "configure"}
"""In "roll back the deploy" nothing is deployed."""


@dataclass(frozen=True, slots=True)
class Progress:
    """By step number."""

    left: list[int]
    tried: list[int]
    forbidden: list[int]


@dataclass(frozen=True, slots=True, kw_only=True)
class Efforts:
    """What a thread has done, and what it will not have done."""

    deeds: Sequence[str]
    prohibitions: Sequence[str]
    names: Sequence[str]
    """The thread's identifiers, which a deed and a step may share without being the same."""
    moving_on: Sequence[str]
    """Requests such as "done, what next?"."""
    suspects: Collection[str] = ()
    """The services that a step is for, unless it names its own."""
    services: Collection[str] = ()

    def progress(self, steps: Sequence[Instruction]) -> Progress:
        numbered = dict(enumerate(steps, 1))

        def done_in(deeds: Sequence[str]) -> list[int]:
            return [n for n, step in numbered.items() if self._was_tried(step, n, deeds)]

        tried = done_in(self.deeds)
        forbidden = [
            n for n, step in numbered.items() if is_forbidden(step, self.prohibitions, self.services)
        ]
        left = [n for n in numbered if n not in (*tried, *forbidden)]
        # "Done, restarted it, what next?" is one step and not two.
        passed = sum(not done_in(deeds_in([it])) for it in self.moving_on)
        return Progress(left[passed:], sorted(tried + left[:passed]), forbidden)

    def _was_tried(self, step: Instruction, number: int, deeds: Iterable[str]) -> bool:
        text, ignored = str(step.text), terms_in(" ".join(self.names))
        actions = _deed_itself(_actions(step))
        words = terms_in(f"{step.text.en} {step.text.zh} {text}") - ignored
        programs = [re.escape(" ".join(_PLACEHOLDER.split(it)[0].split()[:3])) for it in step.commands]
        whole = " ".join((text, *step.commands))
        targets = named_services(whole, self.services) or self.suspects

        def tells_of_it(deed: str) -> bool:
            if number in _step_numbers(deed) or (text and deed == tried_to(text)):
                return True
            if any(it and re.search(rf"\b{it}\b", deed) for it in programs):
                return not is_aimed_elsewhere(deed, whole, targets, self.services)
            if has("only_looked", deed):
                # "Checked the logs, nothing there" has one word to go by.
                needed = min(WORDS_IN_COMMON, len(terms_in(_CLAUSE.split(deed)[0]) - ignored) or 1)
                return not actions and len(words & terms_in(deed)) >= needed
            if actions:
                is_alike = does_the_same(deed, actions, words)
            else:
                is_alike = not has("only_looks", text) and len(words & terms_in(deed)) >= WORDS_IN_COMMON
            return is_alike and not is_aimed_elsewhere(deed, whole, targets, self.services)

        return any(map(tells_of_it, deeds))


def tried_to(fix: str) -> str:
    """The deed of a fix that is known to have been tried."""
    return f"tried to {fix}"


def does_the_same(deed: str, actions: set[str], words: set[str]) -> bool:
    """Flipping a flag and renewing a certificate both configure, so that takes a word in common too."""
    shared = actions & _deed_itself(actions_in(deed))
    return bool(shared - {"configure"} or (shared and words & terms_in(deed)))


def is_aimed_elsewhere(deed: str, step: str, targets: Collection[str], services: Collection[str]) -> bool:
    """Restarting one service is not restarting another. A deed that names none is for the step's own."""
    objects = (name for it in expression("done_to").finditer(deed) for name in it.groups() if name)
    names = {it.lower() for name in objects for it in content_words(name) if not has("no_name", it)}
    names |= named_services(deed, services) | set(filter(ends_like_a_service, services_in(deed)))
    if not (names and targets) or named_services(deed, targets) or named_services(step, names):
        return False
    # "The gateway" may be `tv-gateway`.
    return (names - set(services)).isdisjoint(part for it in targets for part in it.lower().split("-"))


def fill(template: str, values: Mapping[str, str]) -> tuple[str, list[str]]:
    """The text with the identifiers put in, and the placeholders that a person must still fill."""
    unfilled = []

    def substitute(match: re.Match[str]) -> str:
        kind = _kinds().get(next(filter(None, match.groups())).casefold().replace("-", "_"))
        if kind and _SHELL_SAFE.fullmatch(values.get(kind, "")):
            return values[kind]
        if kind or match[0].startswith("<"):
            unfilled.append(match[0])
        return match[0]

    return _PLACEHOLDER.sub(substitute, template), unfilled


def deeds_in(texts: Iterable[str]) -> list[str]:
    """The sentences in which someone says that they did something."""
    parts = (it for text in texts for it in expression("turning").split(without_pastes(text)))
    stated = (it for part in parts for it in statements(part))
    sentences = (it for statement in stated for it in split_at_turns(statement))
    return [it for it in sentences if (has("did", it) or has("in_vain", it)) and not has("not_yet", it)]


def is_forbidden(step: Instruction, prohibitions: Iterable[str], services: Collection[str] = ()) -> bool:
    """Stricter than the card's own test: a runbook's step may touch any service."""
    actions, deed = _actions(step), " ".join((str(step.text), *step.commands))
    changes_something = not has("only_looks", str(step.text))
    readings = (hands_off(it, deed, services) for it in prohibitions)
    return any((changes_something and covered) or actions & actions_in(rest) for covered, rest in readings)


def _actions(step: Instruction) -> set[str]:
    """ "Check the restart count" restarts nothing, but "check it, then restart" does."""
    clauses = expression("then").split(str(step.text))
    orders = " ".join(clause for clause in clauses if not has("only_looks", clause))
    commands = " ".join(
        match[0] for it in step.commands for match in expression("changing_command").finditer(it)
    )
    return actions_in(f"{orders} {commands.replace('undo', 'rollback')}")


def _deed_itself(actions: set[str]) -> set[str]:
    return actions - _ALSO_OBJECTS or actions


def _step_numbers(deed: str) -> set[int]:
    numbers: set[int] = set()
    for match in expression("step_number").finditer(deed):
        first, last, also, chinese = (int(it or 0) for it in match.groups())
        numbers |= {first, also, chinese, *range(first, last + 1)}
    return numbers


def terms_in(text: str) -> set[str]:
    words = content_words(expression("only_looked").sub(" ", text))
    return {it for word in words for it in stems_of(word)}


@cache
def _kinds() -> dict[str, str]:
    placeholders = read_data("core.experience", "vocabulary.yml")["placeholders"]
    return {name: kind for kind, names in placeholders.items() for name in names}
