"""Words in order: embedding, LSTM, the maximum over time, and a small dense layer."""

import math
from collections import Counter
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from imagespamd.model.exchange import Array
from imagespamd.training.text.tokens import Scorer, Tokens

MOST_WORDS = 150  # of a text
VOCABULARY = 8000
PADDING, UNKNOWN = 0, 1
WIDTH, MEMORY, DENSE = 32, 32, 25
BATCH = 64
EPOCHS, FEWEST_STEPS = 5, 60
FORGOTTEN = 0.2  # of words in training, so that it learns what to do with unknown ones


class _Network(nn.Module):
    def __init__(self, vocabulary: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(vocabulary, WIDTH, PADDING)
        nn.init.normal_(self.embedding.weight, std=0.05)
        self.memory = nn.LSTM(WIDTH, MEMORY, batch_first=True)
        self.head = nn.Sequential(nn.Linear(MEMORY, DENSE), nn.Tanh(), nn.Linear(DENSE, 1))

    def forward(self, words: Tensor) -> Tensor:
        states, _ = self.memory(self.embedding(words))
        logits: Tensor = self.head((states - 2 * (words == PADDING)[:, :, None]).max(1).values)
        return logits[:, 0]


def lstm(tokens: Tokens, spam: Array, seed: int) -> Scorer:
    torch.manual_seed(seed)
    counts = Counter(word for words in tokens.words for word in words[:MOST_WORDS])
    known = (word for word, count in counts.most_common(VOCABULARY) if count > 1)
    numbers = {word: number for number, word in enumerate(known, UNKNOWN + 1)}

    def encoded(texts: Tokens) -> Tensor:
        rows = np.full((len(texts.words), MOST_WORDS), PADDING)
        for row, words in zip(rows, texts.words, strict=True):
            sequence = [numbers.get(word, UNKNOWN) for word in words[:MOST_WORDS]] or [UNKNOWN]
            row[: len(sequence)] = sequence
        return torch.from_numpy(rows)

    network = _Network(len(numbers) + 2)
    _train(network, encoded(tokens), torch.from_numpy(spam).float())

    def score(texts: Tokens) -> Array:
        with torch.no_grad():
            return torch.cat(
                [network(_trimmed(batch)) for batch in torch.split(encoded(texts), BATCH)]
            ).numpy()

    return score


def _train(network: _Network, rows: Tensor, spam: Tensor) -> None:
    steps = max(FEWEST_STEPS, EPOCHS * math.ceil(len(rows) / BATCH))
    optimiser = torch.optim.AdamW(network.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.02, steps)
    for _, batch in zip(range(steps), _batches((rows != PADDING).sum(1)), strict=False):
        words = _trimmed(rows[batch])
        words = words.masked_fill((torch.rand(words.shape) < FORGOTTEN) & (words != PADDING), UNKNOWN)
        optimiser.zero_grad()
        # Softened labels keep it from memorising, and its scores from saturating.
        torch.autograd.backward(
            functional.binary_cross_entropy_with_logits(network(words), 0.01 + 0.98 * spam[batch])
        )
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()


def _batches(lengths: Tensor) -> Iterator[Tensor]:
    """Of roughly one length, which saves padding, for ever."""
    while True:
        batches = torch.split((lengths.log() + torch.randn(len(lengths))).argsort(), BATCH)
        yield from (batches[index] for index in torch.randperm(len(batches)))


def _trimmed(rows: Tensor) -> Tensor:
    return rows[:, : int((rows != PADDING).sum(1).max())]
