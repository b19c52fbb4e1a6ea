"""Structural signs that a bag of words misses. A cue only has a name here; the model weighs it."""

import re
from collections.abc import Sequence

from imagespamd.model.terms import plain

# Each cue, and how it is put to a postmaster.
SUSPICIOUS = {
    "call-to-cancel": "a phone number beside an urge to cancel or dispute",
    "repeated-phone": "one phone number, repeated",
    "wallet": "a cryptocurrency wallet address",
    "free-mailbox": "a contact address at a free mail service",
    "fortune": "a sum in the millions",
    "lone-link": "little on the page but one link",
    "foreign-link": "names a well-known brand, but links elsewhere",
    "throwaway-link": "a link to a shortener, free host or bare address",
    "addressed-link": "a link that carries a mail address",
    "qr-link": "a QR code that opens a link",
}
REASSURING = {
    "everyday-qr": "a QR code in a payment, ticket or contact format",
    "own-link": "links only to the well-known brand that it names, or to a government",
    "trader-details": "a bank account or tax number",
}
CUES = (*SUSPICIOUS, *REASSURING)

_PHONE = re.compile(
    r"(?<![\w.,/#-])(?:\+ ?\d{1,3}|1|0\d|\(\d{3}\)|[2-9]\d\d(?=[ .-]+\d{3}[ .-]+\d{4}))[ ()\[\].~_-]{0,4}"
    r"(?:[\do][ ()\[\].~_-]{0,4}){6,10}\d(?![\d/]|-\d)"
)
_CANCEL = re.compile(
    r"cancel|refund|dispute|unauthori|(?:not|n.t) (?:authori|recogni|make|made|place|order|you\b)"
    r"|storn|widerr|ruckerstatt|annul|rembours|reembols|rimbors|disdi[rc]|terugbetal"
)
_CALL = re.compile(r"call|reach|contact|toll|help|support|ruf|appel|llam|lig[ua]|chiam|\bbel\b")
_WALLET = re.compile(
    r"\b(?:bc1[a-z0-9]{25,60}|0x[0-9a-fA-F]{40}|[13T](?=\w*[a-z])(?=\w*[A-Z])[^\W_]{32,33})\b"
)
_FREE_MAILBOX = re.compile(
    r"@ ?(?:gmail|yahoo|hotmail|outlook|aol|yandex|proton(?:mail)?|zoho|gmx|mail|qq|163|consultant|usa)[. ]"
)
_FORTUNE = re.compile(
    r"(?:[$€£]|usd|eur|gbp) ?\d{1,3}(?:[.,] ?\d{3}){2}"
    r"|\d{1,3}(?:[.,] ?\d{3}){2}(?:[.,]\d\d)? ?(?:[$€£]|us|eur|gbp)"
    r"|(?:million|millon|milho|milion|miljoen)\w* (?:\w+ ){0,5}(?:dol|eur|pound|usd)"
)
_TRADER = re.compile(
    r"\b(?:iban|bic|ust.?id\w*|vat (?:no|reg\w*|id|number)|siret|siren"
    r"|p\. ?iva|partita iva|kvk|cnpj|gst|hrb)\b"
)
# As in a browser, the host follows the last @.
LINK_HOST = re.compile(r"https?://(?:[^/?#\\]*@)?([^/?#\\:\s]+)", re.IGNORECASE)
_THROWAWAY = re.compile(
    r"(?:^|\.)(?:bit\.ly|tinyurl\.com|t\.co|t\.ly|is\.gd|cutt\.ly|rb\.gy|rebrand\.ly|ow\.ly|shorturl\.at|qrco\.de"
    r"|(?:pages|workers|r2)\.dev|(?:web|vercel|netlify)\.app|glitch\.me|ipfs\.io|dweb\.link|duckdns\.org"
    r"|(?:firebaseapp|weebly|wixsite|blogspot|000webhostapp|herokuapp|storage\.googleapis|sites\.google)\.com"
    r"|core\.windows\.net|top|xyz|icu|cfd|sbs|click|buzz|tk|ml|ga|cf|gq|\d+)$"
)
_ADDRESSED = re.compile(r"(?<!:/)[?#=/][\w.+-]{1,64}(?:@|%40)[\w-]+\.\w")
_EVERYDAY_QR = re.compile(r"spc\s|bcd\s|000201|upi:|wifi:|otpauth:|begin:v|mecard:|m1[a-z]+/")
# The brands that lures most often borrow, each with the names in its own domains.
_BRANDS = {
    "microsoft|office ?365|onedrive|sharepoint": "microsoft|microsoftonline|office|live|sharepoint|aka|1drv",
    "docusign": "docusign",
    "adobe": "adobe",
    "paypal": "paypal",
    "amazon": "amazon|amzn",
    "apple id|icloud": "apple|icloud",
    "netflix": "netflix",
    "dropbox": "dropbox",
    "wetransfer": "wetransfer|we",
    "dhl": "dhl",
    "fedex": "fedex",
    "usps": "usps",
    "coinbase": "coinbase",
    "norton": "norton",
    "mcafee": "mcafee",
    "ebay": "ebay",
    "united parcel|ups express|ups ground": "ups",
    "dpd": "dpd",
    "royal mail": "royalmail",
    "deutsche post": "deutschepost",
    "colissimo": "laposte|colissimo",
    "correos": "correos",
    "correios": "correios",
    "postnl": "postnl",
    "wells fargo": "wellsfargo",
    "bank of america": "bankofamerica",
    "american express": "americanexpress",
}
_BRAND_DOMAINS = [
    (
        re.compile(rf"\b(?:{names})\b"),
        re.compile(rf"(?:^|\.)(?:{domains})\.(?:com|net|(?:com?\.)?[a-z]{{2}})$"),
    )
    for names, domains in _BRANDS.items()
]
_GOVERNMENT = re.compile(r"(?:^|\.)(?:gov|(?:gov|gouv|gob|gv)\.[a-z]{2}|europa\.eu|admin\.ch|bund\.de)$")
# Anyone can put a page or a form on these, so they vouch for nothing.
_HOSTING = re.compile(r"sharepoint|forms|1drv|onedrive|sway|dropbox|wetransfer|we\.tl|adobe|aws")
FEW_WORDS = 70
NEAR = 160  # characters


def find_cues(text: str, links: Sequence[str], qr_payloads: Sequence[str]) -> frozenset[str]:
    words = " ".join(plain(text).split())
    payloads = [plain(payload).lstrip() for payload in qr_payloads]
    targets = [
        target for target in (*(plain(link).strip() for link in links), *payloads) if LINK_HOST.match(target)
    ]
    hosts = {match[1].rstrip(".") for target in targets if (match := LINK_HOST.match(target))}
    phones = list(_PHONE.finditer(words))
    numbers = [re.sub(r"\D", "", phone[0])[-9:] for phone in phones]
    surroundings = (words[max(0, phone.start() - NEAR) : phone.end() + NEAR] for phone in phones)
    brands = [own for name, own in _BRAND_DOMAINS if hosts and name.search(words)]
    strangers = {
        host
        for host in hosts
        if _HOSTING.search(host)
        or _THROWAWAY.search(host)
        or not any(own.search(host) for own in (_GOVERNMENT, *brands))
    }
    found = {
        "call-to-cancel": any(_CANCEL.search(near) and _CALL.search(near) for near in surroundings),
        "repeated-phone": len(set(numbers)) == 1 < len(numbers),
        "wallet": _WALLET.search(" ".join([text[: len(words) * 2], *qr_payloads])),
        "free-mailbox": _FREE_MAILBOX.search(words),
        "fortune": _FORTUNE.search(words),
        "lone-link": len(hosts) == 1 == len(strangers) and 0 < words.count(" ") < FEW_WORDS,
        "foreign-link": strangers and any(not any(map(own.search, hosts)) for own in brands),
        "throwaway-link": any(map(_THROWAWAY.search, hosts)),
        "addressed-link": any(map(_ADDRESSED.search, targets)),
        "qr-link": strangers and any(map(LINK_HOST.match, payloads)),
        "own-link": hosts and not strangers,
        "everyday-qr": any(map(_EVERYDAY_QR.match, payloads)),
        "trader-details": _TRADER.search(words),
    }
    return frozenset(cue for cue, present in found.items() if present)


def cue_test(cue: str) -> str:
    return "IMG_" + cue.upper().replace("-", "_")
