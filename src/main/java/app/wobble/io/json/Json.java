package app.wobble.io.json;

import app.wobble.io.files.Refusal;
import app.wobble.io.files.Source;
import app.wobble.io.files.Text;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.StringWriter;

/** The dialect of JSON that scene files are written in. */
final class Json {
    static final int NESTING_LIMIT = 64;

    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            // NaN and Infinity are let through only to be refused by their path.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(NESTING_LIMIT)
                    .maxStringLength(Source.BYTE_LIMIT)
                    .build())
            .build();

    private Json() {}

    /** A parser that stands on the scene's opening brace. */
    static JsonParser openScene(Text text) throws IOException {
        JsonParser parser = FACTORY.createParser(text.open());
        try {
            requireOpeningBrace(parser);
            return parser;
        } catch (IOException fault) {
            parser.close();
            throw fault;
        }
    }

    private static void requireOpeningBrace(JsonParser parser) throws IOException {
        boolean opens;
        try {
            if (parser.nextToken() == null) {
                throw new Refusal("it is empty");
            }
            opens = parser.isExpectedStartObjectToken();
        } catch (JsonProcessingException notJson) {
            opens = false;
        }
        if (!opens) {
            throw new Refusal("it is not a Wobble scene, which is JSON text that starts with {");
        }
    }

    /** One JSON value without comments or spaces. */
    static String compact(String text) throws IOException {
        try (JsonParser parser = FACTORY.createParser(text)) {
            if (parser.nextToken() == null) {
                throw new Refusal("a JSON value is missing");
            }
            String compact = compact(parser);
            requireEnd(parser);
            return compact;
        }
    }

    /** The same, refused if it would be nested too deeply inside this many levels of a file. */
    static String compact(String text, int levelsAround) throws IOException {
        String compact = compact(text);
        compact("[".repeat(levelsAround) + compact + "]".repeat(levelsAround));
        return compact;
    }

    /** The value that the parser stands on, without comments or spaces. */
    static String compact(JsonParser parser) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = FACTORY.createGenerator(text)) {
            copy(parser, generator);
        }
        return text.toString();
    }

    /** Copies the value that the parser stands on. Numbers keep their spelling, so none loses a digit. */
    static void copy(JsonParser from, JsonGenerator to) throws IOException {
        int depth = 0;
        do {
            JsonToken token = from.currentToken();
            if (token.isNumeric()) {
                to.writeNumber(finiteSpelling(from));
            } else {
                to.copyCurrentEvent(from);
            }
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
        } while (depth > 0 && from.nextToken() != null);
    }

    /** The text of the number that the parser stands on. */
    static String finiteSpelling(JsonParser parser) throws IOException {
        String text = parser.getText();
        if (!Character.isDigit(text.charAt(text.length() - 1))) {
            throw new Refusal((pathOf(parser) + " must be finite, but is " + text).strip());
        }
        return text;
    }

    static void requireEnd(JsonParser parser) throws IOException {
        if (parser.nextToken() != null) {
            throw new Refusal(
                    "at line " + parser.currentTokenLocation().getLineNr() + ", more text follows the closing bracket");
        }
    }

    /** The path of the value that the parser stands on, starts or has just ended, such as {@code bodies[0].skin}. */
    static String pathOf(JsonParser parser) {
        StringBuilder path = new StringBuilder();
        for (JsonStreamContext level = parser.getParsingContext(); !level.inRoot(); level = level.getParent()) {
            if (level.inObject() && level.hasCurrentName()) {
                path.insert(0, "." + Refusal.excerpt(level.getCurrentName()));
            } else if (level.inArray() && level.hasCurrentIndex()) {
                path.insert(0, "[" + level.getCurrentIndex() + "]");
            }
        }
        return path.indexOf(".") == 0 ? path.substring(1) : path.toString();
    }
}
