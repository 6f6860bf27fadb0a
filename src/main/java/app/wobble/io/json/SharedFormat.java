package app.wobble.io.json;

import static app.wobble.io.json.Codec.ANY_JSON;
import static app.wobble.io.json.Codec.FLAG;
import static app.wobble.io.json.Codec.NUMBER;
import static app.wobble.io.json.Codec.TEXT;
import static app.wobble.io.json.JsonOutput.Layout.ONE_LINE;

import app.wobble.geometry.Vec2;
import app.wobble.io.files.Refusal;
import app.wobble.scene.InvalidSceneException;
import app.wobble.scene.Muscle;
import app.wobble.scene.Rgba;
import app.wobble.scene.Spring;
import app.wobble.scene.Traits;
import java.io.IOException;
import java.util.List;

/** The parts of the file format that several kinds of object use. */
final class SharedFormat {
    static final Codec<Vec2> VECTOR = NUMBER.tuple(2, "[x, y]")
            .as(xy -> new Vec2(xy.get(0), xy.get(1)), vector -> List.of(vector.x(), vector.y()));

    static final Codec<Rgba> COLOR = new Codec<>(SharedFormat::readColor, (color, out) -> out.text(color.hex()));

    static final Fields<Traits> TRAITS = new Fields<>(() -> Traits.NONE)
            .optional("name", TEXT, Traits::name, Traits::withName)
            .optional("color", COLOR, Traits::color, Traits::withColor)
            .optional("hidden", FLAG, Traits::hidden, Traits::withHidden)
            .optional("locked", FLAG, Traits::locked, Traits::withLocked)
            .optional("meta", ANY_JSON, Traits::meta, Traits::withMeta);

    private static final Codec<Muscle> MUSCLE = new Fields<>(() -> Muscle.of(0, 0))
            .alwaysWritten("amplitude", NUMBER, Muscle::amplitude, Muscle::withAmplitude)
            .optional("phase", NUMBER, Muscle::phase, Muscle::withPhase)
            .codec(ONE_LINE);

    /** All but the ends, which a spring and a link write differently. */
    static final Fields<Spring> SPRING_OPTIONS = new Fields<>(() -> Spring.between(0, 0))
            .optional("length", NUMBER, Spring::length, Spring::withLength)
            .optional("stiffness", NUMBER, Spring::stiffness, Spring::withStiffness)
            .optional("dashpot", NUMBER, Spring::dashpot, Spring::withDashpot)
            .optional("rigid", FLAG, Spring::rigid, Spring::withRigid)
            .optional("muscle", MUSCLE, Spring::muscle, Spring::withMuscle)
            .since(2)
            .optional("coil", FLAG, Spring::coil, Spring::withCoil);

    private SharedFormat() {}

    private static Rgba readColor(JsonInput in) throws IOException {
        String hex = in.text();
        try {
            return Rgba.parse(hex);
        } catch (InvalidSceneException invalid) {
            throw in.refusal(invalid.reason() + ", but is " + Refusal.quoted(hex));
        }
    }
}
