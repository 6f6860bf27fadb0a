package app.wobble.io.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.Writer;

/** Writes JSON in which each object or list either stands on one line or gives a line to each of its entries. */
final class JsonOutput {
    enum Layout {
        ONE_LINE,
        LINE_EACH
    }

    private final Writer writer;
    private int indent;
    private int depth;
    private int version = 1;

    JsonOutput(Writer writer) {
        this.writer = writer;
    }

    /** The shortest text that reads back to the same bits. Double.toString would differ between Java versions. */
    static String spell(double number) {
        String text = NumberOutput.toString(number, true);
        return text.endsWith(".0") && !text.equals("-0.0") ? text.substring(0, text.length() - 2) : text;
    }

    /** How many objects and lists are open. */
    int depth() {
        return depth;
    }

    void open(char bracket, Layout layout) throws IOException {
        depth++;
        writer.write(bracket);
        if (layout == Layout.LINE_EACH) {
            indent++;
        }
    }

    void beginEntry(boolean first, Layout layout) throws IOException {
        if (!first) {
            writer.write(layout == Layout.LINE_EACH ? "," : ", ");
        }
        if (layout == Layout.LINE_EACH) {
            newLine();
        }
    }

    void close(char bracket, boolean empty, Layout layout) throws IOException {
        depth--;
        if (layout == Layout.LINE_EACH) {
            indent--;
            if (!empty) {
                newLine();
            }
        }
        writer.write(bracket);
    }

    /** The lowest version of the format that has every key written so far. */
    int version() {
        return version;
    }

    /** @param since the version of the format that the key came with */
    void key(String key, int since) throws IOException {
        version = Math.max(version, since);
        writer.write('"' + key + "\": ");
    }

    void literal(String literal) throws IOException {
        writer.write(literal);
    }

    void text(String text) throws IOException {
        json('"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"');
    }

    /** Escapes half of a surrogate pair, which UTF-8 cannot hold. */
    void json(String json) throws IOException {
        int written = 0;
        for (int i = 0; i < json.length(); i += Character.charCount(json.codePointAt(i))) {
            if (Character.getType(json.codePointAt(i)) == Character.SURROGATE) {
                writer.append(json, written, i).append("\\u").append(Integer.toHexString(json.charAt(i)));
                written = i + 1;
            }
        }
        writer.append(json, written, json.length());
    }

    void newLine() throws IOException {
        writer.write('\n');
        writer.write("  ".repeat(indent));
    }
}
