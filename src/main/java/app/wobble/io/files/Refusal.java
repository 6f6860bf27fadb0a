package app.wobble.io.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Why a file is not accepted, as a clause that follows the file's name. */
public final class Refusal extends IOException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 60;

    public Refusal(String clause) {
        super(clause);
    }

    public static void refuseFolder(Path file) throws Refusal {
        if (Files.isDirectory(file)) {
            throw new Refusal("it is a folder, not a file");
        }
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
