import numpy as np
import pytest
from PIL import Image, ImageDraw

from imagespamd.extraction.limits import KEPT_PIXELS, MAX_FRAMES, MAX_PAGES
from tests.drawing import encode, ham_picture, message, spam_picture, text_picture
from tests.extraction.containers import png_of_size
from tests.extraction.seeing import pictures_in, see, shows
from tests.extraction.wrappings import animation, decoy, in_margins, turned

SPAM = spam_picture()
HAM = ham_picture().resize(SPAM.size)


def test_an_ordinary_picture_keeps_its_pixels():
    image = decoy((640, 480))
    [picture] = pictures_in(encode(image))
    assert (picture.place, picture.width, picture.height) == ("", 640, 480)
    assert np.array_equal(picture.pixels, image)


@pytest.mark.parametrize(
    ("format", "orientation"),
    [*(("JPEG", n) for n in range(2, 9)), ("TIFF", 6), ("HEIF", 6), ("AVIF", 8), ("WEBP", 6)],
)
def test_exif_orientation_is_obeyed_once(format, orientation):
    image = text_picture("This side\nup, please")
    [picture] = pictures_in(turned(image, orientation, format))
    assert (picture.width, picture.height) == image.size
    assert shows(picture, image)


def test_xmp_orientation_is_ignored_as_clients_ignore_it():
    [picture] = pictures_in(encode(SPAM, "JPEG", xmp=b'<x tiff:Orientation="3"/>'))
    assert shows(picture, SPAM)


def test_a_48_megapixel_photo_is_reduced():
    photo = Image.fromarray(np.tile(np.asarray(SPAM.convert("L")), (20, 16))[:6000, :8000])
    [picture] = pictures_in(encode(photo, "JPEG"))
    assert (picture.width, picture.height) == (8000, 6000)
    assert KEPT_PIXELS / 3 < picture.pixels[..., 0].size <= KEPT_PIXELS


def test_a_long_picture_comes_in_legible_overlapping_sections():
    image = Image.fromarray(np.tile(np.asarray(SPAM), (30, 1, 1)))
    pictures = pictures_in(encode(image, "BMP"))
    assert [picture.place for picture in pictures] == [f"section {n + 1}" for n in range(len(pictures))]
    assert {picture.pixels.shape[1] for picture in pictures} == {SPAM.width}
    assert sum(len(picture.pixels) for picture in pictures) > image.height
    assert max(picture.pixels[..., 0].size for picture in pictures) <= KEPT_PIXELS


def test_trimming_keeps_a_far_line_of_text():
    page = in_margins(SPAM, (1500, 1200))
    page.paste(text_picture("call 555 0100", size=14), (700, 1050))
    [picture] = pictures_in(encode(page))
    assert 650 < len(picture.pixels) < 800


def test_a_white_card_on_nothing_is_not_taken_for_white_ink():
    layer = Image.new("RGBA", (1200, 900))
    layer.paste(text_picture("Thanks" + "\n" * 6 + " " * 40 + "Ann"), (300, 300))
    [picture] = pictures_in(encode(layer))
    assert picture.pixels[0, 0].tolist() == [255, 255, 255]


@pytest.mark.parametrize(
    ("frames", "durations", "options", "judged"),
    [
        ([SPAM, HAM], [100, 5000], {"loop": 0}, [HAM]),
        ([SPAM, HAM], [5000, 20], {"loop": 0}, [SPAM]),
        ([HAM, SPAM], [100, 20], {}, [SPAM]),
        ([HAM, SPAM], [400, 400], {"loop": 0}, [HAM, SPAM]),
        ([SPAM, HAM], [2000, 9000], {"loop": 0}, [HAM, SPAM]),
        ([SPAM, HAM], [9000, 20], {"loop": 500}, [HAM, SPAM]),
    ],
    ids=["flash first", "flash last", "stops on the last", "short loop", "slides", "stops after an hour"],
)
def test_what_stays_on_screen_is_judged(frames, durations, options, judged):
    pictures = pictures_in(animation(frames, durations, **options))
    assert len(pictures) == len(judged)
    assert all(map(shows, pictures, judged))


def test_many_short_frames_of_one_scene_outlast_a_longer_decoy():
    frames = [SPAM.copy() for _ in range(12)]
    for number, frame in enumerate(frames):
        frame.putpixel((100 + number, 100), (0, 0, 0))
    [picture] = pictures_in(animation([HAM, *frames], [300] + [100] * 12, loop=0))
    assert shows(picture, SPAM)


def test_frames_that_flicker_are_blended():
    halves = [SPAM.copy(), SPAM.copy()]
    for left in range(0, SPAM.width, 40):
        ImageDraw.Draw(halves[left // 40 % 2]).rectangle((left, 0, left + 39, SPAM.height), "#fffbe0")
    pictures = pictures_in(animation(halves, 20, loop=0))
    assert [picture.place for picture in pictures if shows(picture, SPAM)] == ["frames blended"]


def test_an_animation_that_breaks_off_is_read_up_to_there():
    file = animation([SPAM, HAM], [5000, 50], loop=0)
    second = file.index(b"\x21\xf9\x04", 2000)
    for length in (3, 9, 12, 40):
        assert shows(pictures_in(file[: second + length])[0], SPAM)


def test_frames_past_the_limit_are_reported():
    frames = [Image.new("L", (80, 80), number % 2 * 255) for number in range(MAX_FRAMES + 1)]
    pictures, gaps = see(animation(frames, 50, loop=0))
    assert pictures
    assert gaps == ["frame-limit"]


def test_more_slides_than_are_kept_are_reported():
    assert see(animation([decoy((90, 90), n) for n in range(20)], 1000, loop=0))[1] == ["frame-limit"]


def test_tiff_pages_past_the_limit_are_reported():
    page = Image.new("1", (8, 8))
    pictures, gaps = see(encode(page, "TIFF", save_all=True, append_images=[page] * MAX_PAGES))
    assert (len(pictures), gaps) == (MAX_PAGES, ["page-limit"])


@pytest.mark.parametrize("side", [10_000, 100_000])
def test_too_many_pixels_are_refused_and_the_next_picture_is_read(side):
    pictures, gaps = see(message(png_of_size(side, side), encode(SPAM)))
    assert (len(pictures), gaps) == (1, ["pixel-limit"])


@pytest.mark.parametrize(
    "file", [b"\xff\xd8\xff" + b"x" * 5000, encode(decoy((200, 200)), "HEIF")[:-300]], ids=["jpeg", "heic"]
)
def test_a_picture_that_does_not_decode_is_not_passed_as_clean(file):
    assert see(message(file)) == ([], ["undecodable"])
