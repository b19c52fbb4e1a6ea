from imagespamd.scanning.bulk import scan_all
from tests.scanning.scripting import scripted_programs, settings, words


def test_results_come_in_order_and_none_is_lost_to_a_slow_neighbour():
    scripts = [b"spin", *(f"picture{number}".encode() for number in range(20))]
    with scripted_programs():
        results = list(scan_all(settings(count=1, timeout=2), enumerate(scripts)))
    assert [each.name for each in results] == list(range(21))
    assert results[0].verdict.status == "unscanned"
    assert [words(each.verdict) for each in results[1:]] == [[script.decode()] for script in scripts[1:]]


def test_inputs_are_read_as_they_are_needed():
    inputs = ((number, b"") for number in range(1000))
    with scripted_programs():
        results = scan_all(settings(count=1), inputs)
        next(results)
        results.close()
    assert next(inputs)[0] < 20
