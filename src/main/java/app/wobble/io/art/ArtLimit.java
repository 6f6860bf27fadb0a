package app.wobble.io.art;

import java.util.Locale;

/** How large artwork may be. */
enum ArtLimit {
    NESTING(200, "levels of nesting"),
    ELEMENTS(100_000, "elements, counting each copy that a reference makes"),
    MATCHES(20_000_000, "pairs of a style rule and an element that it may apply to"),
    EFFECTS(1_000, "filtered or blended elements"),
    OVERDRAW(2_000, "coats of paint, when all its shapes are spread over the drawing"),
    ENTITIES(100_000, "uses of XML entities"),
    ENTITY_CHARACTERS(10_000_000, "characters from XML entities"),
    PIXELS(100_000_000, "pixels"),
    /** Fewer, since these are decoded whole, at four bytes each. */
    EMBEDDED_PIXELS(64_000_000, "pixels in the pictures that it holds"),
    OUTLINES(5_000, "separate pieces and holes"),
    LETTERS(1_000, "characters");

    private final int most;
    private final String things;

    ArtLimit(int most, String things) {
        this.most = most;
        this.things = things;
    }

    int most() {
        return most;
    }

    void check(long count) {
        if (count > most) {
            throw refusal();
        }
    }

    IllegalArgumentException refusal() {
        return new IllegalArgumentException(String.format(Locale.ROOT, "it is past the limit of %,d %s", most, things));
    }
}
