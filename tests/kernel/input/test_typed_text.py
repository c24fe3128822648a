"""Turning a file's bytes into text."""

import pytest
from bs4 import dammit

from insuto import Problem
from insuto.kernel.input.typed_text import decode


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("東海道", "utf-8"),
        ("東海道", "utf-8-sig"),
        ("東海道", "utf-16"),
        ("東", "cp932"),
        ("ｽﾞｰ①", "cp932"),
        ("café “au lait”", "cp1252"),
        ("", "utf-8"),
        ("", "utf-8-sig"),
    ],
)
def test_each_usual_encoding_is_read(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("guess", [None, "koi8-r", "utf-16le"])
@pytest.mark.parametrize("content", [b"\x81 \x8d \x90 ", b"PK\3\4\0\0", b"\xff\xfea\0b"])
def test_what_is_not_text_is_refused_whatever_an_installed_detector_guesses(
    content, guess, monkeypatch, caplog
):
    monkeypatch.setattr(dammit, "_chardet_dammit", lambda content: guess)
    with pytest.raises(Problem, match="not a text file"):
        decode(content)
    assert not caplog.records
