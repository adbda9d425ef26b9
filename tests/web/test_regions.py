"""The words come from the reader's language, and numbers and dates from their whole locale."""

import pytest

from tests.support.player import speaking


@pytest.mark.parametrize(
    ("accepted", "tag", "share"),
    [
        ("es", "es", "53,1 %"),
        ("es-MX", "es", "53.1%"),
        ("es,es-MX;q=0.9", "es", "53.1%"),
        ("es-ES", "es", "53,1 %"),
        ("es-XX", "es", "53,1 %"),
        ("es,en-GB;q=0.5", "es", "53,1 %"),
        ("de-CH", "de", "53.1%"),
        ("fr-FR,en;q=0.5", "en", "53.1%"),
        ("zh-TW,en;q=0.8", "en", "53.1%"),
        ("zh-HK,de;q=0.8", "de", "53,1 %"),
        ("zh-Hant-CN,es;q=0.8", "es", "53,1 %"),
        ("zh-Hans-TW", "zh-Hans", "53.1%"),
        ("zh-SG", "zh-Hans", "53.1%"),
    ],
)
def test_each_reader_gets_their_own_script_and_signs(app, accepted, tag, share):
    speaking(app, "es-AR").open("/strategy/start")  # What one reader saw is not kept for the next.
    page = speaking(app, accepted).open("/strategy/start")
    assert (page["lang"], page.texts("dd")[0]) == (tag, share)


def test_a_chosen_language_takes_the_browsers_region_or_the_links(app):
    player = speaking(app, "en-US,es-MX;q=0.5")
    assert player.open("/strategy/start", lang="es").texts("dd")[0] == "53.1%"
    player.open("/rules", lang="es-ES")
    assert player.open("/strategy/start").texts("dd")[0] == "53,1 %"


def test_a_date_is_in_the_regions_order(app):
    days = [
        speaking(app, tag).open("/practice?day=2026-03-14").words() for tag in ("en-US", "en-GB")
    ]
    assert ("March 14, 2026" in days[0], "14 March 2026" in days[1]) == (True, True)


@pytest.mark.parametrize(
    ("accepted", "read", "refused"),
    [
        ("en", ["2,000", "2000.0"], ["2.000", "2000,0", "20,00"]),
        ("es-MX", ["2,000", "2 000"], ["2.000", "20,00"]),
        ("es-ES", ["2.000", "2000,00"], ["2,000", "20.00"]),
        ("de-CH", ["2’000", "2'000.0"], ["2.000"]),
    ],
)
def test_a_typed_number_follows_the_same_locale(app, accepted, read, refused):
    player = speaking(app, accepted)
    for typed, status in [*((x, 200) for x in read), *((x, 422) for x in refused)]:
        page = player.open("/strategy/experiment", seed=typed)
        assert page.status == status
        assert page.select_one("#seed")["value"] == ("2000" if status == 200 else typed)
