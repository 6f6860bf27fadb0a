package app.wobble.export.tables;

import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Energy;
import app.wobble.scene.frame.Frame;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.OutputStream;

/** One JSON object on one line for each frame. */
public final class JsonLinesWriter implements FrameWriter {
    /** The fast writer spells a double alike on every Java version. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private final OutputStream out;

    public JsonLinesWriter(OutputStream out) {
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
        for (int i = 0; i < frame.bodies().size(); i++) {
            writeBody(frame.scene().nameOf(i), frame.bodies().get(i), json);
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeRaw('\n');
        json.close();
    }

    private static void writeBody(String name, BodyFrame body, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", name);
        writePairs("positions", body.positions(), json);
        writePairs("velocities", body.velocities(), json);
        json.writeArrayFieldStart("loops");
        for (int[] loop : body.loops()) {
            json.writeArray(loop, 0, loop.length);
        }
        json.writeEndArray();
        json.writeNumberField("angle", body.angle());
        json.writeNumberField("spin", body.spin());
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
