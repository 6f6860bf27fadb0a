package app.wobble;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages a file as a slip of the hand, a careless program or a bad disk would. */
public final class Mutator {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final Pattern WORD = Pattern.compile("[A-Za-z_]{2,}");
    private static final Pattern VALUE =
            Pattern.compile("\"[^\"\\n]*\"|'[^'\\n]*'|\\[[^\\[\\]]*]|\\{[^{}]*}|<[^<>]*/>");
    private static final Pattern LINE = Pattern.compile(".*\\n");
    private static final Pattern BYTE = Pattern.compile("(?s).");

    private static final List<String> NUMBERS = List.of(
            "0",
            "-0.0",
            "1",
            "-1",
            "2",
            "3",
            "0.5",
            "1000",
            "-1000",
            "1e6",
            "1e-9",
            "1e12",
            "-1e12",
            "1e30",
            "1e-300",
            "1e300",
            "4.9e-324",
            "1e999",
            "2147483647",
            "2147483648",
            "99999999999999999999",
            "NaN",
            "1,5",
            "");
    private static final List<String> VALUES = List.of("null", "true", "[]", "{}", "\"\"", "[[]]", "7", "");

    private final Random random;

    public Mutator(long seed) {
        // Neighbouring seeds would begin with nearly the same numbers.
        random = new Random(new Random(seed).nextLong());
    }

    /** Scene files that have every key between them, by name. */
    public static Map<String, byte[]> scenes() throws IOException {
        Map<String, byte[]> scenes = new TreeMap<>();
        for (String path : List.of(
                "version-1/every-field.json",
                "version-2/materials.json",
                "version-2-direction/every-field.json",
                "version-2-direction/view.json",
                "version-2-coils/coils.json")) {
            scenes.put(path.replace('/', '-'), Files.readAllBytes(Path.of("src/test/resources/app/wobble/io", path)));
        }
        return scenes;
    }

    public byte[] mutated(byte[] original) {
        // This charset gives each byte a character of its own.
        String text = new String(original, ISO_8859_1);
        do {
            text = mutated(text);
        } while (random.nextInt(3) == 0);
        return text.getBytes(ISO_8859_1);
    }

    /** Mostly numbers, since a file that still parses gets furthest. */
    private String mutated(String text) {
        return switch (random.nextInt(14)) {
            case 0 -> text.substring(0, random.nextInt(text.length() + 1));
            case 1 -> replaced(text, BYTE, String.valueOf((char) random.nextInt(256)));
            case 2 -> replaced(text, LINE, "");
            case 3 -> replaced(text, LINE, any(text, LINE).repeat(2));
            case 4 -> replaced(text, WORD, any(text, WORD));
            case 5 -> replaced(text, VALUE, any(text, VALUE));
            case 6 -> replaced(text, VALUE, VALUES.get(random.nextInt(VALUES.size())));
            case 7 -> replaced(text, NUMBER, any(text, NUMBER));
            default -> replaced(text, NUMBER, NUMBERS.get(random.nextInt(NUMBERS.size())));
        };
    }

    private String any(String text, Pattern kind) {
        MatchResult part = pick(text, kind);
        return text.substring(part.start(), part.end());
    }

    private String replaced(String text, Pattern kind, String replacement) {
        MatchResult part = pick(text, kind);
        return text.substring(0, part.start()) + replacement + text.substring(part.end());
    }

    /** A text with no such part gives a byte instead, and an empty one its empty start. */
    private MatchResult pick(String text, Pattern kind) {
        List<MatchResult> parts = kind.matcher(text).results().toList();
        return parts.isEmpty()
                ? pick(text, text.isEmpty() ? Pattern.compile("") : BYTE)
                : parts.get(random.nextInt(parts.size()));
    }
}
