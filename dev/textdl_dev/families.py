"""Small Hugging Face tokenizers, one for each way in which real ones are put together."""

import json
import random
from collections.abc import Callable, Sequence
from typing import Any

from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, trainers
from tokenizers import normalizers as n
from tokenizers import pre_tokenizers as p

SPECIALS = ["<s>", "</s>", "<unk>"]
FRAGMENTS = [
    *SPECIALS,
    *["<mask>", "<user>", "the", "The", "cat", "sat", "on", "mat", "'s", "'LL", "7", "2024", "``", "a_b", "..."],
    *[
        "é",
        "e\u0301",
        "\u0301",
        "\u0323",
        "ẞ",
        "İ",
        "ΟΔΟΣ",
        "мир",
        "你好",
        "。",
        "한",
        "\u1112\u1161",
        "नमस्ते",
        "ﬁ",
        "²",
        "´",
    ],
    *["😀", "👩\u200d👧", "❤\ufe0f", "\U000323b0", "\u07fd", "\U00011935\U00011930", "\u0600", "\ufdfa", "▁", "Ġ"],
    *" " * 14,
    *"\n\n\n\r\t\x0b\x0c\x1c\x85\xa0\xad\u2003\u2028\u3000\u200b\ufeff\ufffd\0\x04\x7f,.!?-()'\"<>",
]
_LLAMA_3 = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)

_SPACES = r"|\s*[\r\n]+|\s+(?!\S)|\s+"
_QWEN_3_5 = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?[\p{L}\p{M}]+|\p{N}| ?[^\s\p{L}\p{M}\p{N}]+[\r\n]*" + _SPACES
)
_O200K = (
    r"[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]*[\p{Ll}\p{Lm}\p{Lo}\p{M}]+(?i:'s|'t|'re|'ve|'m|'ll|'d)?"
    r"|[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]+[\p{Ll}\p{Lm}\p{Lo}\p{M}]*(?i:'s|'t|'re|'ve|'m|'ll|'d)?"
    r"|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n/]*" + _SPACES
)
_TEKKEN = _O200K.replace("(?i:'s|'t|'re|'ve|'m|'ll|'d)?", "").replace("{1,3}", "")
_DEEPSEEK = (
    r"\p{N}{1,3}",
    "[\u4e00-\u9fa5\u3040-\u309f\u30a0-\u30ff]+",
    "[!\"#$%&'()*+,\\-./:;<=>?@\\[\\\\\\]^_`{|}~][A-Za-z]+|[^\r\n\\p{L}\\p{P}\\p{S}]?[\\p{L}\\p{M}]+"
    "| ?[\\p{P}\\p{S}]+[\r\n]*|\\s*[\r\n]+|\\s+(?!\\S)|\\s+",
)


def awkward_texts(count: int, seed: int, longest: int = 12) -> list[str]:
    rng = random.Random(seed)
    return ["".join(rng.choices(FRAGMENTS, k=rng.randint(0, longest))) for _ in range(count)]


def _bpe(splitter: Any, normalizer: Any, added: Sequence[Any] = (), alphabet: Sequence[str] = ()) -> Any:
    "It learns from awkward text, so that it has tokens which a wrong split would break."
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = splitter
    tokenizer.normalizer = normalizer
    options = {
        "vocab_size": 1500,
        "special_tokens": SPECIALS,
        "initial_alphabet": list(alphabet),
        "show_progress": False,
    }
    texts = [*awkward_texts(1500, seed=99), *["the cat sat on the mat"] * 20]
    tokenizer.train_from_iterator(texts, trainers.BpeTrainer(**options))
    tokenizer.add_tokens(list(added))
    return tokenizer


def _bytes(splitter: Any = None, normalizer: Any = None, added: Sequence[Any] = (), whole: bool = True) -> Any:
    tokenizer = _bpe(splitter or p.ByteLevel(add_prefix_space=False), normalizer, added, p.ByteLevel.alphabet())
    tokenizer.decoder = decoders.ByteLevel()
    if whole:
        return tokenizer
    definition = json.loads(tokenizer.to_str())
    model = definition["model"]
    model["vocab"] = {token.replace("Ą", "<gone>"): i for token, i in model["vocab"].items()}  # the byte 4
    model["merges"] = [pair for pair in model["merges"] if "Ą" not in "".join(pair)]
    return Tokenizer.from_str(json.dumps(definition))


def _split_by(*patterns: str, behavior: str = "isolated") -> Any:
    splits = [p.Split(Regex(pattern), behavior, invert=behavior == "removed") for pattern in patterns]
    return _bytes(p.Sequence([*splits, p.ByteLevel(False, use_regex=False)]))


def _llama(splitter: Any, normalizer: Any = None, added: Sequence[Any] = (), trained: Any = None) -> Any:
    definition = json.loads((trained or _bpe(p.Metaspace(), None)).to_str())
    vocab = definition["model"]["vocab"]
    vocab |= {f"<0x{byte:02X}>": len(vocab) + byte for byte in range(256)}
    definition["model"] |= {"byte_fallback": True, "fuse_unk": True, "unk_token": "<unk>"}
    tokenizer = Tokenizer.from_str(json.dumps(definition))
    tokenizer.pre_tokenizer = splitter
    tokenizer.normalizer = normalizer
    tokenizer.add_tokens(list(added))
    return tokenizer


def _gemma(trained: Any = None) -> Any:
    "One of its tokens reaches across a space, and runs of spaces and of line breaks are added tokens."
    definition = json.loads((trained or _bpe(p.Metaspace(), None)).to_str())
    model = definition["model"]
    for token in (">", "\n", ">▁"):
        model["vocab"].setdefault(token, len(model["vocab"]))
    model["merges"].insert(0, [">", "▁"])
    added = [AddedToken(run, normalized=False) for run in ("\n\n", "▁▁", "▁▁▁")]
    splitter = p.Split(" ", "merged_with_previous")
    return _llama(splitter, n.Replace(" ", "▁"), added, Tokenizer.from_str(json.dumps(definition)))


def full_size(family: str, texts: Sequence[str]) -> Any:
    "A tokenizer that splits text as a byte-level `family` or Gemma does, with 32,000 tokens learnt from `texts`."
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = p.Metaspace() if family == "gemma" else FAMILIES[family]().pre_tokenizer
    options = {"special_tokens": SPECIALS, "initial_alphabet": p.ByteLevel.alphabet(), "show_progress": False}
    tokenizer.train_from_iterator(texts, trainers.BpeTrainer(vocab_size=32_000, **options))
    return _gemma(tokenizer) if family == "gemma" else tokenizer


def _remodelled(make: Callable[[list[str]], Any], splitter: Any, normalizer: Any, added: Sequence[Any]) -> Any:
    "Another model over the tokens of a BPE, since the other trainers do not give the same result twice."
    tokenizer = _bpe(splitter, normalizer)
    tokenizer.model = make(list(map(tokenizer.id_to_token, range(tokenizer.get_vocab_size()))))
    tokenizer.add_tokens(list(added))
    return tokenizer


def _pieces(splitter: Any, normalizer: Any, added: Sequence[Any] = ()) -> Any:
    def make(tokens: list[str]) -> Any:
        tokens += [f"##{token}" for token in tokens]
        return models.WordPiece({token: i for i, token in enumerate(tokens)}, unk_token="<unk>")

    return _remodelled(make, splitter, normalizer, added)


def _unigram(splitter: Any, normalizer: Any, added: Sequence[Any] = ()) -> Any:
    def make(tokens: list[str]) -> Any:
        return models.Unigram([(token, -5 - i / 997) for i, token in enumerate(tokens)], unk_id=2)

    return _remodelled(make, splitter, normalizer, added)


_MASK = [AddedToken("<mask>", lstrip=True, special=True)]
_USER = [AddedToken("<user>", rstrip=True, special=True)]
_DEBERTA = [n.Replace(Regex(r"\s{2,}|[\n\r\t]"), " "), n.NFC(), n.Strip(left=False)]
_ALBERT = [n.Replace("``", '"'), n.NFKD(), n.StripAccents(), n.Lowercase(), n.Replace(Regex(" {2,}"), " ")]

FAMILIES: dict[str, Callable[[], Any]] = {
    "byte level": _bytes,
    "roberta": lambda: _bytes(added=_MASK),
    "missing bytes": lambda: _bytes(whole=False),
    "prefix space": lambda: _bytes(p.ByteLevel(add_prefix_space=True), added=_MASK),
    "pythia": lambda: _bytes(normalizer=n.NFC(), added=["  ", "   "]),
    "digits": lambda: _bytes(p.Sequence([p.Digits(True), p.ByteLevel(add_prefix_space=False)])),
    "llama 3": lambda: _bytes(
        p.Sequence([p.Split(Regex(_LLAMA_3), "isolated"), p.ByteLevel(False, use_regex=False)]), n.NFC()
    ),
    "qwen 3.5": lambda: _split_by(_QWEN_3_5),
    "o200k": lambda: _split_by(_O200K),
    "phi-4": lambda: _split_by(_O200K, behavior="removed"),
    "tekken": lambda: _split_by(_TEKKEN),
    "deepseek": lambda: _split_by(*_DEEPSEEK),
    "composed additions": lambda: _bytes(normalizer=n.NFC(), added=["é", "zzq"]),
    "overlapping additions": lambda: _bytes(added=["the<", "zzq"]),
    "lower case": lambda: _bytes(normalizer=n.Lowercase()),
    "whole words": lambda: _bytes(added=[AddedToken("cat", single_word=True)]),
    "swallows spaces": lambda: _bytes(added=_USER),
    "llama": lambda: _llama(p.Metaspace(prepend_scheme="first", split=False)),
    "llama, legacy": lambda: _llama(None, n.Sequence([n.Prepend("▁"), n.Replace(" ", "▁")])),
    "gemma": _gemma,
    "phi": lambda: _llama(p.Metaspace(prepend_scheme="first", split=False), added=_USER),
    "bert": lambda: _pieces(p.BertPreTokenizer(), n.BertNormalizer(), _MASK + _USER),
    "whitespace": lambda: _pieces(p.Whitespace(), n.NFKC()),
    "bert, cased": lambda: _pieces(p.BertPreTokenizer(), n.BertNormalizer(lowercase=False)),
    "xlm-r": lambda: _unigram(p.Sequence([p.WhitespaceSplit(), p.Metaspace()]), n.Sequence([n.Nmt(), n.NFKC()]), _MASK),
    "first only": lambda: _unigram(p.Sequence([p.WhitespaceSplit(), p.Metaspace(prepend_scheme="first")]), None),
    "deberta": lambda: _unigram(p.Metaspace(), n.Sequence(_DEBERTA)),
    "albert": lambda: _unigram(p.Metaspace(), n.Sequence(_ALBERT), _MASK),
    "no seams": lambda: _unigram(p.Metaspace(split=False), None),
}
