"""Each recipient's thresholds, and the one action that suits them all."""

from collections.abc import Sequence
from typing import Literal

from imagespamd.config import Settings, Thresholds
from imagespamd.policy.envelope import domain_patterns

Action = Literal["accept", "tag", "quarantine", "reject", "tempfail"]

# RFC 5321 4.5.1 and RFC 2142: complaints quote spam, and must arrive.
ALWAYS_REACHABLE = ("postmaster", "abuse")


def thresholds_for(recipient: str, settings: Settings) -> Thresholds:
    local, _, domain = recipient.rpartition("@") if "@" in recipient else (recipient, "", "")
    local = local.strip('"')
    mailbox = local.partition("+")[0]
    overrides: dict[str, float | None] = {}
    for key in reversed([f"{local}@{domain}", f"{mailbox}@{domain}", *domain_patterns(domain)]):
        if entry := settings.recipients.get(key):
            overrides |= entry.model_dump(exclude_unset=True)
    if mailbox in ALWAYS_REACHABLE:
        overrides |= {"quarantine": None, "reject": None}
    return settings.thresholds.model_copy(update=overrides) if overrides else settings.thresholds


def action_for(score: float, policies: Sequence[Thresholds]) -> Action:
    """One message has one fate: it is kept from its recipients only if every one of them asks for that."""
    if all(score < policy.tag for policy in policies):
        return "accept"
    if all(policy.reject and score >= max(policy.tag, policy.reject) for policy in policies):
        return "reject"
    if all(policy.quarantine and score >= max(policy.tag, policy.quarantine) for policy in policies):
        return "quarantine"
    return "tag"
