import json

import pytest
from tokenizers.pre_tokenizers import ByteLevel

from integrations.models.tokenizer import Tokenizer


@pytest.fixture
def folder(tmp_path):
    tokens = [*sorted(ByteLevel.alphabet()), "po", "pod", "Ġpod"]
    (tmp_path / "vocab.json").write_text(json.dumps({token: rank for rank, token in enumerate(tokens)}))
    return tmp_path


def test_it_estimates_at_once_and_counts_once_loaded(folder):
    tokenizer = Tokenizer(str(folder))
    assert not tokenizer.loaded
    assert tokenizer.count("pod pod") > 2

    tokenizer.load()

    assert tokenizer.loaded
    assert tokenizer.count("pod pod") == 2
    assert tokenizer.count("慢") == 3
    assert tokenizer.count("<|endoftext|>") == 13


@pytest.mark.parametrize("content", [None, "not json", "[]", '{"word": 0}'])
def test_a_folder_with_no_usable_vocabulary_leaves_the_estimate_in_place(tmp_path, content):
    if content:
        (tmp_path / "vocab.json").write_text(content)
    tokenizer = Tokenizer(str(tmp_path))

    with pytest.raises(OSError, match=r"vocab\.json"):
        tokenizer.load()

    assert tokenizer.count("pod") > 0
