package app.wobble.io.json;

import app.wobble.io.files.Refusal;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One {@code PATH=VALUE} of the command line.
 *
 * @param typed as the user gave it
 * @param path such as {@code bodies[0].material.stiffness}
 * @param json the value
 */
record Assignment(String typed, String path, String json) {
    private static final String KEY = "[^.\\[\\]\\s]+";
    private static final String INDEX = "\\[(?:0|[1-9]\\d{0,8})]";
    private static final Pattern STEP = Pattern.compile(KEY + "|" + INDEX);
    private static final Pattern PATH =
            Pattern.compile(KEY + "(?:\\." + KEY + "|" + INDEX + "){0," + (Json.NESTING_LIMIT - 1) + "}");

    static Assignment parse(String typed) throws IOException {
        int equals = typed.indexOf('=');
        String path = typed.substring(0, Math.max(equals, 0)).strip();
        if (!PATH.matcher(path).matches()) {
            throw refusal(typed, "the form must be PATH=VALUE, such as bodies[0].material.stiffness=50");
        }
        String value = typed.substring(equals + 1).strip();
        try {
            return new Assignment(typed, path, Json.compact(value));
        } catch (JsonProcessingException | Refusal notJson) {
            if (value.isEmpty() || "[{\"".indexOf(value.charAt(0)) >= 0) {
                throw refusal(typed, "the value must be JSON, such as 50, true or [0,-3], or plain text");
            }
            // Shells eat quotes, so skin=hull must do.
            String text = new String(JsonStringEncoder.getInstance().quoteAsString(value));
            return new Assignment(typed, path, '"' + text + '"');
        }
    }

    /** Keys, and indices in their brackets. */
    List<String> steps() {
        List<String> steps = new ArrayList<>();
        for (Matcher step = STEP.matcher(path); step.find(); ) {
            steps.add(step.group());
        }
        return steps;
    }

    /** Whether the value at another path is this one, holds it or lies in it. */
    boolean touches(String other) {
        return leadsTo(path, other) || leadsTo(other, path);
    }

    Refusal refusal(String clause) {
        return refusal(typed, clause);
    }

    private static Refusal refusal(String typed, String clause) {
        return new Refusal("with --set " + Refusal.excerpt(typed) + ", " + clause);
    }

    private static boolean leadsTo(String outer, String inner) {
        return inner.equals(outer) || inner.startsWith(outer + ".") || inner.startsWith(outer + "[");
    }
}
