"""The fused model: four branches, and the final classifier that turns their evidence into points."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

TERM_SLOTS = 2**20
MEANING_SLOTS = 2**17
LEAST_NORM = 120.0  # a text shorter than about forty words is not stretched to full strength


class Evidence(NamedTuple):
    """The branches' outputs, one value a picture. All but the last three are log-odds."""

    words: Tensor
    meaning: Tensor
    looks: Tensor
    obfuscation: Tensor
    dictionary: Tensor  # spam words found
    terms: Tensor  # 0 where the picture was not read
    cues: Tensor  # a row of 0 and 1


class TextBranch(nn.Module):
    """Two embedding bags over hashed terms: one weighs the wording, one holds a teacher's sense of meaning."""

    rarity: Tensor
    wording: Tensor
    bias: Tensor

    def __init__(
        self, rarity: Tensor, wording: Tensor, bias: float, meaning: nn.Module, head: nn.Module
    ) -> None:
        super().__init__()
        self.register_buffer("rarity", rarity.half())
        self.register_buffer("wording", wording.half())
        self.register_buffer("bias", torch.tensor(bias))
        self.meaning, self.head = meaning, head
        self.least_norm = LEAST_NORM

    def forward(self, terms: Tensor, owners: Tensor, counts: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Log-odds by wording, logits of ham and each kind of spam by meaning, and each term's share."""
        slots = terms % self.rarity.shape[0]
        rarity = self.rarity[slots].float()
        zeros = torch.zeros_like(counts, dtype=torch.float32)
        norms = zeros.index_add(0, owners, rarity.square()).sqrt().clamp(min=self.least_norm)
        shares = self.wording[slots].float() * rarity / norms[owners]
        kinds = self.head(self.meaning(terms, counts))
        return zeros.index_add(0, owners, shares) + self.bias, kinds, shares


class Meaning(nn.Module):
    """Terms to a unit vector near the one that a multilingual sentence encoder gives for the text."""

    table: Tensor

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        self.register_buffer("table", table.to(torch.int8))

    def forward(self, terms: Tensor, counts: Tensor) -> Tensor:
        rows = self.table.index_select(0, terms % self.table.shape[0]).float()
        order = torch.arange(rows.shape[0], device=rows.device)
        return functional.normalize(
            functional.embedding_bag(order, rows, counts.cumsum(0) - counts, mode="sum")
        )


def spam_odds(kinds: Tensor) -> Tensor:
    return kinds[:, 1:].logsumexp(1) - kinds[:, 0]


def fuser_inputs(evidence: Evidence) -> Tensor:
    """One column a name in FUSER_TESTS, then one a cue. Each rises with its evidence."""
    read = (evidence.terms > 0).float()
    words = evidence.words.clamp(-6, 12) * read
    # Obfuscation and cues are common in wanted mail too, so they count only beside suspect words.
    suspect = (evidence.words + 2).sigmoid() * read
    columns = [
        torch.ones_like(read),
        read - 1,
        words,
        evidence.meaning.clamp(-6, 6) * read,
        (evidence.dictionary / (evidence.terms + 200).sqrt()).clamp(max=1) * suspect,
        evidence.looks.clamp(0, 6),
        evidence.looks.clamp(-4, 0),
        evidence.obfuscation.sigmoid() * suspect,
    ]
    return torch.cat([torch.stack(columns, 1), evidence.cues * suspect[:, None]], 1)


FUSER_TESTS = (
    *("IMG_BASE", "IMG_NO_TEXT", "IMG_WORDS", "IMG_MEANING", "IMG_DICTIONARY"),
    *("IMG_LOOKS", "IMG_LOOKS", "IMG_OBFUSCATED"),
)


class Branches(nn.Module):
    dictionary: Tensor

    def __init__(self, text: TextBranch, dictionary: Tensor, pixels: nn.Linear) -> None:
        """`dictionary` holds sorted terms. `pixels` turns the trunk's features into two log-odds."""
        super().__init__()
        self.text, self.pixels = text, pixels
        self.register_buffer("dictionary", dictionary)

    def forward(
        self, looks: Tensor, terms: Tensor, counts: Tensor, cues: Tensor
    ) -> tuple[Evidence, Tensor, Tensor]:
        """The evidence, the likeliest kind of spam, and each term's share. `terms` are all pictures', joined."""
        owners = torch.repeat_interleave(counts)
        words, kinds, shares = self.text(terms, owners, counts)
        nearest = torch.searchsorted(self.dictionary, terms).clamp(max=self.dictionary.shape[0] - 1)
        listed = torch.zeros_like(words).index_add(0, owners, (self.dictionary[nearest] == terms).float())
        seen = self.pixels(looks).nan_to_num(99.0)  # a picture not looked at could be anything
        evidence = Evidence(words, spam_odds(kinds), seen[:, 0], seen[:, 1], listed, counts.float(), cues)
        return evidence, kinds[:, 1:].argmax(1), shares


class Judge(nn.Module):
    weights: Tensor

    def __init__(self, branches: Branches, weights: Tensor) -> None:
        """`weights` is the final, fully connected layer. Its products stay apart, to be shown as named tests."""
        super().__init__()
        self.branches = branches
        self.register_buffer("weights", weights)

    def forward(
        self, looks: Tensor, terms: Tensor, counts: Tensor, cues: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        evidence, kinds, shares = self.branches(looks, terms, counts, cues)
        return fuser_inputs(evidence) * self.weights, kinds, shares
