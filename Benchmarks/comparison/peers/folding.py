"""Tokenising for the peers that do not fold accents themselves."""

import re
import unicodedata

WORD = re.compile(r"[^\W_]+")


def folded_words(text: str) -> list[str]:
    text = unicodedata.normalize("NFKD", text.casefold())
    return WORD.findall(re.sub("[\u0300-\u036f]", "", text))


def ends_inside_word(text: str) -> bool:
    return text[-1].isalnum()
