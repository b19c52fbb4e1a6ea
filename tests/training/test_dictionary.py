import pytest

from imagespamd.errors import SetupError
from imagespamd.training.dictionary import mine_spam_words


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (r"body A /\bcourier\s(?:company|service)\b/i", "company courier service"),
        (r"  body	A	m{Cheap\spills?}", "cheap pill pills"),
        (r"body A /\bselect(?:ion|ed)?/", "select selected selection"),
        (r"body A /(?!harmless)<inter W2><L><O><A><N>/i", "loan"),
        (r"body A /v[_\W]{0,3}[i1!\xEC-\xEF].?a\W?gra/i", "viagra"),
        (r"body A /win+er [a-z]{4} with their/", "winer winner"),
        ("body A eval:check_something('argument')\nheader B Subject =~ /subject/\nbody C /prize/", "prize"),
        ("# body A /comment/\nbody B /wanted/\ntflags B nice\nbody C /prize/", "prize"),
    ],
)
def test_words_come_from_body_patterns(tmp_path, rule, words):
    (tmp_path / "20_rules.cf").write_text(rule + "\n")
    assert mine_spam_words(tmp_path) == words.split()


def test_the_installed_rules_give_a_dictionary():
    words = set(mine_spam_words())
    assert {"viagra", "cialis", "lottery", "beneficiary", "mortgage"} <= words
    assert not {"with", "your", "eval", "bakery"} & words


def test_missing_rules_name_the_package(tmp_path):
    with pytest.raises(SetupError, match=r"apt-get install .*spamassassin"):
        mine_spam_words(tmp_path / "gone")
