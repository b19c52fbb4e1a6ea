"""Cyrillic and Greek letters, each with the Latin letter whose shape it has."""

LATIN_TWINS = dict(
    zip(
        "аеорсухіјѕАВЕКМНОРСТХвкмнтΑΒΕΖΗΙΚΜΝΟΡΤΥΧονρ",
        "aeopcyxijsABEKMHOPCTXBKMHTABEZHIKMNOPTYXovp",
        strict=True,
    )
)
