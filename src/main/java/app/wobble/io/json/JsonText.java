package app.wobble.io.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The JSON text that a scene holds as a {@code meta} or a {@code recipe}. */
public final class JsonText {
    /** The levels of a scene file that lie around a body's meta. */
    private static final int LEVELS_AROUND = 3;

    private JsonText() {}

    /**
     * The text as it would come back from a file: without comments or spaces.
     *
     * @throws IllegalArgumentException if a scene file could not hold it
     */
    public static String compact(String text) {
        try {
            return Json.compact(text, LEVELS_AROUND);
        } catch (IOException broken) {
            throw new IllegalArgumentException("it must be JSON, such as {\"level\": 2} or \"a note\"", broken);
        }
    }

    /** The values of an object's keys, strings without their quotes. Anything but an object has none. */
    public static Map<String, String> members(String text) {
        Map<String, String> members = new HashMap<>();
        try (JsonParser parser = Json.FACTORY.createParser(text)) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName();
                members.put(key, parser.nextToken().isScalarValue() ? parser.getText() : Json.compact(parser));
            }
            return members;
        } catch (IOException broken) {
            return Map.of();
        }
    }
}
