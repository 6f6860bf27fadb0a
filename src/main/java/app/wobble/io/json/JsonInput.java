package app.wobble.io.json;

import app.wobble.io.files.Refusal;
import app.wobble.scene.Limits;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** One pass over a scene file: reads the value that it stands on, or refuses it by its path. */
final class JsonInput {
    private final JsonParser parser;
    private final List<Assignment> assignments;
    private final int version;
    private final UnknownKeys unknownKeys = new UnknownKeys();
    private int particles;
    private int springs;
    private final Map<Limits.Direction, Integer> counts = new EnumMap<>(Limits.Direction.class);

    /** The assignments have been applied to the text already. They are known here to take the blame for their part. */
    JsonInput(JsonParser parser, List<Assignment> assignments, int version) {
        this.version = version;
        this.parser = parser;
        this.assignments = assignments;
    }

    void beginObject() throws IOException {
        expect(parser.isExpectedStartObjectToken(), "an object in { }");
    }

    /** Moves to the value of the next key, if the object has one. */
    boolean nextKey() throws IOException {
        return parser.nextToken() == JsonToken.FIELD_NAME && parser.nextToken() != null;
    }

    String key() throws IOException {
        return parser.currentName();
    }

    void beginList(String expected) throws IOException {
        expect(parser.isExpectedStartArrayToken(), expected);
    }

    /** Moves to the next item, if the list has one. */
    boolean nextItem() throws IOException {
        return parser.nextToken() != JsonToken.END_ARRAY;
    }

    boolean isNumber() {
        return parser.currentToken().isNumeric();
    }

    double number() throws IOException {
        expect(isNumber(), "a number");
        // From the text, because the parser reads -0 as the integer 0.
        double number = Decimals.parse(Json.finiteSpelling(parser));
        expect(Double.isFinite(number), "finite");
        return number;
    }

    int wholeNumber() throws IOException {
        double number = number();
        expect(number == Math.rint(number), "a whole number");
        if (Math.abs(number) > Integer.MAX_VALUE) {
            throw refusal("is " + found() + ", which is far out of range");
        }
        return (int) number;
    }

    boolean flag() throws IOException {
        expect(parser.currentToken().isBoolean(), "true or false");
        return parser.getBooleanValue();
    }

    String text() throws IOException {
        expect(parser.hasToken(JsonToken.VALUE_STRING), "text in double quotes");
        return parser.getText();
    }

    String anyJson() throws IOException {
        return Json.compact(parser);
    }

    void skip() throws IOException {
        parser.skipChildren();
    }

    /** Whether an assignment of null put this value back to its default. A null of the file's own is a wrong type. */
    boolean isUnset() {
        return parser.hasToken(JsonToken.VALUE_NULL)
                && assignments.stream().anyMatch(each -> each.path().equals(path()));
    }

    /** A stray key in a file earns a warning. In an assignment it is refused, or a typo would quietly do nothing. */
    void skipUnknown(Collection<String> knownKeys) throws IOException {
        if (assignments.stream().anyMatch(each -> each.touches(path()))) {
            throw refusal("is not a known key; the nearest is \"" + Spelling.nearest(key(), knownKeys) + "\"");
        }
        unknownKeys.note(key(), knownKeys, this::path);
        skip();
    }

    /** Whether the present key, which came with this version, is read. An assignment may set one newer than the file. */
    boolean knows(int since) {
        return since <= version || assignments.stream().anyMatch(each -> each.touches(path()));
    }

    /** Passes over a key that came with a later version than the file has. */
    void skipNewer(int since) throws IOException {
        unknownKeys.noteNewer(key(), since, this::path);
        skip();
    }

    List<String> warnings() {
        return unknownKeys.warnings();
    }

    void countParticle() {
        Limits.checkParticles(++particles);
    }

    void count(Limits.Direction kind) {
        kind.check(counts.merge(kind, 1, Integer::sum));
    }

    void countSpring() {
        Limits.checkListedSprings(++springs);
    }

    void expect(boolean holds, String expected) throws IOException {
        if (!holds) {
            throw refusal("must be " + expected + ", but is " + found());
        }
    }

    Refusal refusal(String reason) {
        return refusalAt(path(), " " + reason);
    }

    /** Refuses a field of the object that has just ended, or all of it if the field is empty. */
    Refusal refusal(String field, String reason) {
        String path = path();
        if (field.isEmpty()) {
            return refusalAt(path, ": " + reason);
        }
        return refusalAt(path.isEmpty() ? field : path + "." + field, " " + reason);
    }

    private Refusal refusalAt(String path, String rest) {
        for (int i = assignments.size() - 1; i >= 0; i--) {
            if (assignments.get(i).touches(path)) {
                return assignments.get(i).refusal(path + rest);
            }
        }
        return new Refusal(path + rest);
    }

    private String path() {
        return Json.pathOf(parser);
    }

    private String found() throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> "an object";
            case START_ARRAY -> "a list";
            case VALUE_STRING -> Refusal.quoted(parser.getText());
            default -> Refusal.excerpt(parser.getText());
        };
    }
}
