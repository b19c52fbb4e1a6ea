"""From a verdict to what the MTA is told. Every interface goes through `decide`."""

from collections.abc import Sequence
from dataclasses import dataclass

from imagespamd.config import Settings
from imagespamd.policy import failures
from imagespamd.policy.envelope import Envelope
from imagespamd.policy.failures import Reply
from imagespamd.policy.headers import STATUS, Header, HeaderEdits, spam_headers, summary
from imagespamd.policy.thresholds import Action, action_for, thresholds_for
from imagespamd.scanning.verdict import Verdict

_NO_ENVELOPE = Envelope()


@dataclass(frozen=True)
class Decision:
    action: Action
    spam: bool
    required: float  # the lowest tag threshold among the recipients
    edits: HeaderEdits
    reply: Reply | None = None  # set for reject and tempfail
    dry_run: Action | None = None  # in a dry run, what would have been done


def decide(
    verdict: Verdict, settings: Settings, envelope: Envelope = _NO_ENVELOPE, headers: Sequence[Header] = ()
) -> Decision:
    policies = [thresholds_for(address, settings) for address in envelope.recipients] or [settings.thresholds]
    required = min(policy.tag for policy in policies)
    action = action_for(verdict.score, policies)
    spam = action != "accept"
    if spam and (action := action_for(verdict.own_score, policies)) == "accept":
        action = "tag"
    if action == "reject" and envelope.after_queue:
        action = "quarantine"
    # Spam found in part of a message is spam, whatever became of the rest.
    reply = failures.SPAM if action == "reject" else None
    if not spam and (reply := failures.deferral(verdict.fault, settings.scan)):
        action = "tempfail"

    status = _status(verdict, required, spam)
    if settings.dry_run:
        edits = HeaderEdits(((STATUS, f"{status} dry-run={action}"),))
        return Decision("accept", spam, required, edits, dry_run=action)
    added = spam_headers(verdict, required, spam, headers)
    edits = HeaderEdits(((STATUS, status), *added), replace_spam_headers=spam and bool(added))
    return Decision(action, spam, required, edits, reply)


def _status(verdict: Verdict, required: float, spam: bool) -> str:
    word = "Yes" if spam else "No" if verdict.status == "scanned" else verdict.status.capitalize()
    reason = f" reason={','.join(verdict.gaps)}" if verdict.gaps else ""
    return f"{word}, {summary(verdict, required)}{reason}"
