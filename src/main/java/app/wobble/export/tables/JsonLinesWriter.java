package app.wobble.export.tables;

import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.DirectionFrame;
import app.wobble.scene.frame.Energy;
import app.wobble.scene.frame.Event;
import app.wobble.scene.frame.Frame;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One JSON object on one line for each frame. */
public final class JsonLinesWriter implements FrameWriter {
    /** The fast writer spells a double alike on every Java version. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private final OutputStream out;
    private final @Nullable Supplier<List<Event>> events;

    /** @param events gives those since it was last asked, if they are wanted */
    public JsonLinesWriter(OutputStream out, @Nullable Supplier<List<Event>> events) {
        this.events = events;
        this.out = out;
    }

    @Override
    public void write(Frame frame, Energy energy) throws IOException {
        JsonGenerator json = FACTORY.createGenerator(out);
        json.writeStartObject();
        json.writeNumberField("frame", frame.number());
        json.writeNumberField("time", frame.time());
        json.writeObjectFieldStart("energy");
        json.writeNumberField("kinetic", energy.kinetic());
        json.writeNumberField("gravity", energy.gravity());
        json.writeNumberField("elastic", energy.elastic());
        json.writeEndObject();
        json.writeArrayFieldStart("bodies");
        for (DirectionFrame.Copy copy : frame.bodiesAndCopies()) {
            writeBody(frame.scene().nameOf(copy.of()), copy, json);
        }
        json.writeEndArray();
        if (events != null) {
            json.writeArrayFieldStart("events");
            for (Event event : events.get()) {
                writeEvent(event, json);
            }
            json.writeEndArray();
        }
        json.writeEndObject();
        json.writeRaw('\n');
        json.close();
    }

    private static void writeBody(String name, DirectionFrame.Copy copy, JsonGenerator json) throws IOException {
        BodyFrame body = copy.body();
        json.writeStartObject();
        json.writeStringField("name", name);
        if (copy.number() > 0) {
            json.writeNumberField("copyOf", copy.of());
            json.writeNumberField("copy", copy.number());
        }
        writePairs("positions", body.present() ? body.positions() : new double[0], json);
        writePairs("velocities", body.present() ? body.velocities() : new double[0], json);
        json.writeArrayFieldStart("loops");
        for (int[] loop : body.present() ? body.loops() : List.<int[]>of()) {
            json.writeArray(loop, 0, loop.length);
        }
        json.writeEndArray();
        json.writeNumberField("angle", body.angle());
        json.writeNumberField("spin", body.present() ? body.spin() : 0);
        json.writeEndObject();
    }

    private static void writeEvent(Event event, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeNumberField("frame", event.frame());
        json.writeStringField("kind", event.kind().name().toLowerCase(Locale.ROOT));
        json.writeFieldName("between");
        json.writeArray(
                event.between().stream().map(Event.Thing::path).toArray(String[]::new),
                0,
                event.between().size());
        int[] copies = event.between().stream().mapToInt(Event.Thing::copy).toArray();
        if (Arrays.stream(copies).anyMatch(copy -> copy > 0)) {
            json.writeFieldName("copies");
            json.writeArray(copies, 0, copies.length);
        }
        if (event.kind() == Event.Kind.TOUCH) {
            json.writeNumberField("speed", event.speed());
        }
        json.writeEndObject();
    }

    private static void writePairs(String key, double[] xy, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(key);
        for (int i = 0; i < xy.length; i += 2) {
            json.writeArray(xy, i, 2);
        }
        json.writeEndArray();
    }
}
