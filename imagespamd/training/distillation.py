"""Teach an embedding bag the sense of words, in some fifty languages, from a sentence encoder."""

import hashlib
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from rich.progress import track
from scipy.sparse import csr_matrix
from sklearn.decomposition import PCA
from sklearn.preprocessing import normalize

from imagespamd.model.exchange import Array
from imagespamd.model.judge import MEANING_SLOTS, Meaning
from imagespamd.training.wording import (
    excerpt,
    generated_page,
    in_slots,
    misread,
    rarity_of,
    term_rows,
    weighted,
)

TEACHER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
DIMENSIONS = 64
RIDGE = 0.3


def distil(mail: Sequence[str], passages: int, seed: int, cache: Path, device: torch.device) -> Meaning:
    """From `passages` pieces of generated pages and mail, and twice as many of the teacher's own words."""
    from transformers import AutoTokenizer  # slow to import

    rng = random.Random(seed)
    tokenizer = AutoTokenizer.from_pretrained(TEACHER)
    tokens = tokenizer.convert_ids_to_tokens(list(range(tokenizer.vocab_size)))
    words = [
        token[1:].lower() for token in tokens if token[0] == "▁" and len(token) > 4 and token[1:].isalpha()
    ]
    pages = (generated_page(f"meaning-{seed}-{number}").text for number in range(passages * 3 // 5))
    sources = [*pages, *rng.choices(mail, k=passages * 2 // 5)]
    texts = [" ".join(excerpt(text, rng.choice((60, 120, 240)), rng).split()) for text in sources]
    texts = sorted({*texts, *words[: 2 * passages]}, key=lambda text: (len(text), text))
    answers = cache / f"teacher-{hashlib.sha256(repr(texts).encode()).hexdigest()[:16]}.npy"
    if not answers.exists():
        unfinished = answers.with_suffix(".new.npy")
        np.save(unfinished, _teach(texts, device))
        unfinished.replace(answers)
    targets = normalize(PCA(DIMENSIONS, random_state=seed).fit_transform(np.load(answers).astype(np.float32)))
    rows = in_slots(term_rows(misread(text, rng) for text in texts), MEANING_SLOTS)
    rarity = rarity_of(rows)
    table = _ridge(weighted(rows, rarity, 1), targets) * rarity[:, None]
    return Meaning(torch.from_numpy(table * (127 / np.quantile(abs(table), 0.9999))).round().clamp(-127, 127))


def _teach(texts: list[str], device: torch.device) -> Array:
    from transformers import AutoModel, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(TEACHER)
    teacher = AutoModel.from_pretrained(TEACHER, dtype=torch.bfloat16).to(device).eval()
    vectors = []
    for start in track(range(0, len(texts), 128), "Asking the sentence encoder"):
        piece = texts[start : start + 128]
        batch = tokenizer(piece, padding=True, truncation=True, max_length=56, return_tensors="pt").to(device)
        with torch.inference_mode():
            states = teacher(**batch).last_hidden_state.float()
        mask = batch["attention_mask"][..., None]
        vectors.append(((states * mask).sum(1) / mask.sum(1)).half().cpu().numpy())
    return np.concatenate(vectors)


def _ridge(rows: csr_matrix, targets: Array) -> Array:
    """Conjugate gradients on all targets at once; scikit-learn takes them one by one, far more slowly."""
    residual = rows.T @ targets
    solution, direction = np.zeros_like(residual), residual.copy()
    tiny = np.finfo(residual.dtype).tiny  # a small problem is solved exactly before the last round
    for _ in range(40):
        error = np.square(residual).sum(0)
        image = rows.T @ (rows @ direction) + RIDGE * direction
        step = error / ((direction * image).sum(0) + tiny)
        solution += step * direction
        residual -= step * image
        direction = residual + np.square(residual).sum(0) / (error + tiny) * direction
    return np.asarray(solution)
