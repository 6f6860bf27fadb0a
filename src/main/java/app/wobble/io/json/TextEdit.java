package app.wobble.io.json;

import app.wobble.geometry.Vec2;
import app.wobble.io.files.Refusal;
import app.wobble.io.files.Source;
import app.wobble.io.files.Text;
import app.wobble.scene.Settings;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * Copies a scene's text with one assignment made. Changing the text, and not the loaded scene, is what makes the
 * result that of an edit by hand: the same reader judges both.
 */
final class TextEdit {
    /** Vectors that have a default, so that one component can be set where the file gives neither. */
    private static final Map<String, Vec2> DEFAULT_VECTORS = Map.of(
            "gravity",
            Settings.DEFAULT.gravity(),
            "velocity",
            Vec2.ZERO,
            "offset",
            Vec2.ZERO,
            "thrust",
            Vec2.ZERO,
            "wind",
            Vec2.ZERO,
            "push",
            Vec2.ZERO);

    private final Assignment assignment;
    private final List<String> steps;
    private final JsonGenerator out;

    private TextEdit(Assignment assignment, JsonGenerator out) {
        this.assignment = assignment;
        this.steps = assignment.steps();
        this.out = out;
    }

    static Text apply(Assignment assignment, Text text) throws IOException {
        ByteArrayOutputStream edited = new ByteArrayOutputStream();
        try (JsonParser in = Json.openScene(text);
                JsonGenerator out = Json.FACTORY.createGenerator(edited)) {
            new TextEdit(assignment, out).copyValue(in, 0);
            Json.requireEnd(in);
        }
        return Text.of(Source.of(edited.toByteArray()), Text.UTF_8);
    }

    /** Copies the value that the first {@code depth} steps lead to. */
    private void copyValue(JsonParser in, int depth) throws IOException {
        if (depth == steps.size()) {
            in.skipChildren();
            copyText(assignment.json());
        } else if (isIndex(depth) && in.isExpectedStartArrayToken()) {
            copyList(in, depth);
        } else if (!isIndex(depth) && in.isExpectedStartObjectToken()) {
            copyObject(in, depth);
        } else if (in.isExpectedStartArrayToken()) {
            throw assignment.refusal(pathTo(depth) + " is a list, so it needs an index such as [0]");
        } else {
            throw assignment.refusal(pathTo(depth) + (isIndex(depth) ? " is not a list" : " has no keys"));
        }
    }

    private void copyList(JsonParser in, int depth) throws IOException {
        String step = steps.get(depth);
        int wanted = Integer.parseInt(step, 1, step.length() - 1, 10);
        int size = 0;
        out.writeStartArray();
        for (; in.nextToken() != JsonToken.END_ARRAY; size++) {
            if (size == wanted) {
                copyValue(in, depth + 1);
            } else {
                Json.copy(in, out);
            }
        }
        out.writeEndArray();
        if (wanted >= size) {
            throw assignment.refusal("there is no " + pathTo(depth + 1) + ", as " + pathTo(depth)
                    + (size == 0 ? " is empty" : " ends at [" + (size - 1) + "]"));
        }
    }

    private void copyObject(JsonParser in, int depth) throws IOException {
        String wanted = steps.get(depth);
        boolean found = false;
        String position = null;
        out.writeStartObject();
        while (in.nextToken() == JsonToken.FIELD_NAME) {
            String key = in.currentName();
            out.writeFieldName(key);
            in.nextToken();
            if (key.equals(wanted)) {
                found = true;
                copyValue(in, depth + 1);
            } else if (key.equals("position") && wanted.equals("start")) {
                position = Json.compact(in);
                copyText(position);
            } else {
                Json.copy(in, out);
            }
        }
        if (!found) {
            out.writeFieldName(wanted);
            // A particle's start is its position unless the file says otherwise.
            try (JsonParser implied = Json.FACTORY.createParser(position != null ? position : impliedValue(depth))) {
                implied.nextToken();
                copyValue(implied, depth + 1);
            }
        }
        out.writeEndObject();
    }

    /** What the file means by leaving out the key at this depth. */
    private String impliedValue(int depth) throws Refusal {
        Vec2 vector = DEFAULT_VECTORS.get(steps.get(depth));
        if (vector != null) {
            return "[" + JsonOutput.spell(vector.x()) + "," + JsonOutput.spell(vector.y()) + "]";
        }
        if (depth + 1 < steps.size() && isIndex(depth + 1)) {
            throw assignment.refusal("there is no " + pathTo(depth + 2) + ", as the file has no " + pathTo(depth + 1));
        }
        return "{}";
    }

    private void copyText(String json) throws IOException {
        try (JsonParser in = Json.FACTORY.createParser(json)) {
            in.nextToken();
            Json.copy(in, out);
        }
    }

    private boolean isIndex(int depth) {
        return steps.get(depth).startsWith("[");
    }

    private String pathTo(int depth) {
        return String.join(".", steps.subList(0, depth)).replace(".[", "[");
    }
}
