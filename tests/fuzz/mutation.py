"""Coverage cannot see into a regular expression or polars, so inputs also change by words and JSON values."""

import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import yaml

HERE = Path(__file__).parent
_DATA = yaml.safe_load((HERE / "seeds.yml").read_text())
SEEDS, EDGES, MOMENTS = _DATA["targets"], _DATA["edges"], _DATA["moments"]
_MOMENT = re.compile(r"\d{4}-\d\d-\d\d(?:[T ][\d:.]+(?:Z|[+-][\d:]+)?)?")
_PIECE = re.compile(r"\d+|[^\W\d]+|.", re.DOTALL)


def mutate(name, data, longest, seed, plain):
    random, text = Random(seed), data.decode(errors="replace")
    if random.random() < 0.25:
        return plain(data, longest)
    if SEEDS[name].get("json") and random.random() < 0.8:
        with suppress(ValueError, RecursionError):
            text = json.dumps(_with_another_value(name, json.loads(text), random), ensure_ascii=False)
            return text.encode(errors="replace")[:longest]
    return _with_other_words(name, text, random).encode()[:longest]


def _with_other_words(name, text, random):
    if random.random() < 0.1:
        text = _MOMENT.sub(lambda it: random.choice([it[0], *MOMENTS]), text)
    pieces = _PIECE.findall(text)
    for _ in range(random.randint(0, 3)):
        at, word = random.randint(0, len(pieces)), random.choice(_words(name))
        borrowed = _PIECE.findall(random.choice(SEEDS[name]["seeds"]))
        start = random.randrange(len(borrowed))
        new = [word, f" {word} ", random.choice(EDGES), "".join(borrowed[start : start + 6]), ""]
        pieces[at : at + random.randint(0, 1)] = [random.choice(new)]
    return "".join(pieces)


def _with_another_value(name, node, random):
    if node and isinstance(node, dict | list) and random.random() < 0.93:
        key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
        node[key] = _with_another_value(name, node[key], random)
        if random.random() < 0.05:
            del node[key]
        return node
    if isinstance(node, str) and random.random() < 0.7:
        return _with_other_words(name, node, random)
    return random.choice(
        [None, True, 0, -1, 0.5, 2**63 - 1, -(2**63), 10**30, 1e18, 1e308, "", [], {}, [node] * 2]
    )


@cache
def _words(name):
    """Those of the seeds, and of the product's own vocabulary."""
    files = [file for pattern in SEEDS[name].get("words", ()) for file in HERE.parents[1].glob(pattern)]
    text = " ".join([*SEEDS[name]["seeds"], *(file.read_text() for file in files)])
    return sorted(set(re.findall(r"\w+", text)))
