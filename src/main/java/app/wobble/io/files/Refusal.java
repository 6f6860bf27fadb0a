package app.wobble.io.files;

import java.io.IOException;

/** Why a file is not accepted, as a clause that follows the file's name. Internal. */
public final class Refusal extends IOException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 60;

    public Refusal(String clause) {
        super(clause);
    }

    /** Text from a file, made fit for one line of a message. */
    public static String excerpt(String text) {
        String head = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return head.replaceAll("\\p{Cc}", "?");
    }

    public static String quoted(String text) {
        return '"' + excerpt(text) + '"';
    }
}
