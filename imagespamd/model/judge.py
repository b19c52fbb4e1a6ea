"""The fused model: four branches, and the final classifier that turns their evidence into points."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

TERM_SLOTS = 2**19
MEANING_SLOTS = 2**17
LEAST_NORM = 120.0  # a text shorter than about forty words is not stretched to full strength


class Evidence(NamedTuple):
    """The branches' outputs, a row a picture. All but the last three are log-odds."""

    words: Tensor  # of any spam
    family_words: Tensor  # a column a family of spam
    family_meaning: Tensor
    looks: Tensor
    obfuscation: Tensor
    dictionary: Tensor  # spam words found
    terms: Tensor  # 0 where the picture was not read
    cues: Tensor  # a column of 0 and 1 a cue


class Wording(nn.Module):
    """An embedding bag over hashed terms, weighted by rarity: log-odds of any spam, then of each family."""

    rarity: Tensor
    table: Tensor
    steps: Tensor
    bias: Tensor

    def __init__(self, rarity: Tensor, weights: Tensor, bias: Tensor) -> None:
        super().__init__()
        self.register_buffer("rarity", rarity.half())
        self.register_buffer("steps", weights.abs().amax(0).clamp(min=1e-6) / 127)
        self.register_buffer("table", (weights / self.steps).round().to(torch.int8))
        self.register_buffer("bias", bias)
        self.least_norm = LEAST_NORM

    def forward(self, terms: Tensor, counts: Tensor) -> tuple[Tensor, Tensor]:
        """The log-odds, and each term's share in that of any spam."""
        slots, owners = terms % self.rarity.shape[0], torch.repeat_interleave(counts)
        rarity = self.rarity.index_select(0, slots).float()
        norms = sum_by_picture(rarity.square()[:, None], counts).sqrt().clamp(min=self.least_norm)
        shares = self.table.index_select(0, slots) * (rarity[:, None] / norms.index_select(0, owners))
        return sum_by_picture(shares, counts) * self.steps + self.bias, shares[:, 0] * self.steps[0]


class Meaning(nn.Module):
    """Terms to a unit vector near the one that a multilingual sentence encoder gives for the text."""

    table: Tensor

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        self.register_buffer("table", table.to(torch.int8))

    def forward(self, terms: Tensor, counts: Tensor) -> Tensor:
        rows = self.table.index_select(0, terms % self.table.shape[0]).float()
        return functional.normalize(sum_by_picture(rows, counts))


def sum_by_picture(rows: Tensor, counts: Tensor) -> Tensor:
    order = torch.arange(rows.shape[0], device=rows.device)
    return functional.embedding_bag(order, rows, counts.cumsum(0) - counts, mode="sum")


class Branches(nn.Module):
    dictionary: Tensor
    kinds_by_family: Tensor

    def __init__(
        self,
        wording: Wording,
        meaning: nn.Module,
        namer: nn.Module,
        kinds_by_family: Tensor,
        dictionary: Tensor,
        pixels: nn.Linear,
    ) -> None:
        """`namer` turns a meaning into logits of ham and of each kind of spam.

        `dictionary` holds sorted terms. `pixels` turns looks into log-odds of spam and of obfuscation.
        """
        super().__init__()
        self.wording, self.meaning, self.namer, self.pixels = wording, meaning, namer, pixels
        self.register_buffer("kinds_by_family", kinds_by_family.float().log())
        self.register_buffer("dictionary", dictionary)

    def forward(
        self, looks: Tensor, terms: Tensor, counts: Tensor, cues: Tensor
    ) -> tuple[Evidence, Tensor, Tensor]:
        """From all pictures' terms, joined: evidence, each family's likeliest kind and each term's share."""
        words, shares = self.wording(terms, counts)
        named = self.namer(self.meaning(terms, counts))
        kinds = named[:, None, 1:] + self.kinds_by_family
        nearest = torch.searchsorted(self.dictionary, terms).clamp(max=self.dictionary.shape[0] - 1)
        listed = (self.dictionary.index_select(0, nearest) == terms).float()
        seen = self.pixels(looks).nan_to_num(99.0)  # a picture not looked at could be anything
        evidence = Evidence(
            words[:, 0],
            words[:, 1:],
            kinds.logsumexp(2) - named[:, :1],
            seen[:, 0],
            seen[:, 1],
            sum_by_picture(listed[:, None], counts)[:, 0],
            counts.float(),
            cues,
        )
        return evidence, kinds.argmax(2), shares


FUSER_TESTS = (
    *("IMG_BASE", "IMG_NO_TEXT", "IMG_WORDS", "IMG_WORDS", "IMG_MEANING", "IMG_DICTIONARY"),
    *("IMG_LOOKS", "IMG_OBFUSCATED"),
)


def fuser_inputs(evidence: Evidence, bars: Tensor, families_by_cue: Tensor) -> Tensor:
    """One column a name in FUSER_TESTS, then one a cue. Each rises with its evidence.

    `bars` holds what the closest ham scores in each family: a row for words, and one for meaning.
    """
    read = (evidence.terms > 0).float()
    margins = evidence.family_words - bars[0]
    # Obfuscation and cues are common in wanted mail too, so they count only beside suspect words.
    suspicions = (2 * margins + 1).sigmoid() * read[:, None]
    suspect = suspicions.amax(1)
    columns = [
        torch.ones_like(read),
        read - 1,
        evidence.words.clamp(-6, 12) * read,
        margins.amax(1).clamp(-4, 8) * read,
        (evidence.family_meaning - bars[1]).amax(1).clamp(-6, 6) * read,
        (evidence.dictionary / (evidence.terms + 200).sqrt()).clamp(max=1) * suspect,
        # Pixels count only where they are sure, and never for a picture: a lure looks like what it copies.
        (evidence.looks - 1).clamp(0, 4),
        evidence.obfuscation.sigmoid() * suspect,
    ]
    cues = evidence.cues * (suspicions[:, None] * families_by_cue).amax(2)
    return torch.cat([torch.stack(columns, 1), cues], 1)


class Judge(nn.Module):
    bars: Tensor
    families_by_cue: Tensor
    weights: Tensor

    def __init__(self, branches: Branches, bars: Tensor, families_by_cue: Tensor, weights: Tensor) -> None:
        """`weights` is the final, fully connected layer. Its products stay apart, as named tests."""
        super().__init__()
        self.branches = branches
        self.register_buffer("bars", bars)
        self.register_buffer("families_by_cue", families_by_cue)
        self.register_buffer("weights", weights)

    def forward(
        self, looks: Tensor, terms: Tensor, counts: Tensor, cues: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Points by test, the likeliest kind of spam, and each term's share."""
        evidence, kinds, shares = self.branches(looks, terms, counts, cues)
        family = (evidence.family_words - self.bars[0]).argmax(1, keepdim=True)
        points = fuser_inputs(evidence, self.bars, self.families_by_cue) * self.weights
        return points, kinds.gather(1, family)[:, 0], shares
