package app.wobble.export.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.wobble.geometry.Vec2;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.DirectionFrame;
import app.wobble.scene.frame.Energy;
import app.wobble.scene.frame.Frame;
import com.fasterxml.jackson.core.io.NumberOutput;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;

/** A header, and then one row for each particle of each frame. */
public final class CsvTableWriter implements FrameWriter {
    /** How a cell starts that a spreadsheet would run. Some trim spaces first. */
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r]|\\s*[=+\\-@]");

    private final CsvWriter csv;

    public CsvTableWriter(OutputStream out) {
        csv = open(out);
        csv.writeRecord("frame", "time", "body", "particle", "x", "y", "vx", "vy");
    }

    @Override
    public void write(Frame frame, Energy energy) throws IOException {
        write(frame);
    }

    public void write(Frame frame) throws IOException {
        try {
            frame.bodiesAndCopies().stream()
                    .filter(copy -> copy.body().present())
                    .forEach(copy -> writeBody(frame, copy));
            csv.flush();
        } catch (UncheckedIOException wrapped) {
            throw wrapped.getCause();
        }
    }

    private void writeBody(Frame frame, DirectionFrame.Copy copy) {
        BodyFrame body = copy.body();
        String number = Integer.toString(frame.number());
        String time = spell(frame.time());
        String name = asText(copy.nameIn(frame.scene()));
        for (int particle = 0; particle < body.particleCount(); particle++) {
            Vec2 position = body.position(particle);
            Vec2 velocity = body.velocity(particle);
            csv.writeRecord(
                    number,
                    time,
                    name,
                    Integer.toString(particle),
                    spell(position.x()),
                    spell(position.y()),
                    spell(velocity.x()),
                    spell(velocity.y()));
        }
    }

    static CsvWriter open(OutputStream out) {
        return CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .build(new BufferedWriter(new OutputStreamWriter(out, UTF_8)));
    }

    static String asText(String name) {
        return FORMULA.matcher(name).lookingAt() ? "'" + name : name;
    }

    /** As the JSON lines spell it, which is alike on every Java version. */
    static String spell(double number) {
        return NumberOutput.toString(number, true);
    }

    /** Without this at its start, Excel reads a file in the old code page of its machine. */
    public static void markAsUnicode(OutputStream out) throws IOException {
        out.write(ByteOrderMark.UTF_8.getBytes());
    }
}
