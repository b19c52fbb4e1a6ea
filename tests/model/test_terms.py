import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from imagespamd.model.terms import terms_of, word_hash


@pytest.mark.parametrize(
    "disguised",
    ["VIAGRA pills 20", "V1agra piIls 75", "vìágra  pills\n20", "via\u200bgra pills 20", "𝐯𝐢𝐚𝐠𝐫𝐚 pills 20"],
)
def test_disguises_give_the_same_terms(disguised):
    assert terms_of(disguised).hashes.tolist() == terms_of("viagra pills 20").hashes.tolist()


def test_a_word_has_one_hash_wherever_it_stands():
    assert word_hash("lottery") in terms_of("you won the Lottery today").hashes
    assert word_hash("lottery") not in terms_of("you won the lotteryx today").hashes


def test_hashes_stay_what_stored_bundles_were_fitted_on():
    assert terms_of("Prize").hashes.tolist() == [
        970060411,
        1171932640,
        1989514567,
        2332942337,
        2363267009,
        2688508035,
        3880618043,
        4260876588,
    ]


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters(exclude_categories=())), st.sampled_from([1, 3000]))
def test_any_text_has_terms_that_point_at_its_words(text, repeats):
    terms = terms_of(text * repeats)
    assert len(terms.owners) == len(terms.hashes) == len(set(terms.hashes.tolist()))
    assert all(0 <= owner < len(terms.words) for owner in terms.owners)


def test_look_alikes_from_other_alphabets_fold_only_inside_latin_words():
    assert terms_of("Gееk Squаd Nоrtоn ΡayΡal").words == ["geek", "squad", "norton", "paypal"]
    assert terms_of("Скоро PayPal").words == ["скоро", "paypal"]
