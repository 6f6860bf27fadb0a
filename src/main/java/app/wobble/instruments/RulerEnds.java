package app.wobble.instruments;

import app.wobble.geometry.PortableMath;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Frame;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a ruler lies. Its text is two ends with two dots between them, each {@code x,y} in metres or the path of a particle. */
public record RulerEnds(End from, End to) {
    /** It follows its subject. Without one, or once that is erased, it lies where it was put. */
    public record End(Vec2 place, @Nullable Subject held) {
        public Optional<Vec2> heldAt(Frame frame) {
            return held == null ? Optional.empty() : held.motionIn(frame).map(Motion::position);
        }

        public Vec2 position(Frame frame) {
            return heldAt(frame).orElse(place);
        }

        private static End parse(String text, Scene scene) {
            String[] xy = text.split(",", -1);
            if (xy.length != 2) {
                return new End(Vec2.ZERO, Subject.parse(text, scene));
            }
            return new End(new Vec2(AnnotationText.number(xy[0]), AnnotationText.number(xy[1])), null);
        }

        private String textIn(Scene scene) {
            return held == null || held.holdersIn(scene).length == 0 ? place.x() + "," + place.y() : held.pathIn(scene);
        }
    }

    /** Where the two ends are, in metres. */
    public record Reading(Vec2 from, Vec2 to) {
        public double length() {
            return from.distanceTo(to);
        }

        /** Counter-clockwise from the x axis, from -180 to 180. */
        public double degrees() {
            return Math.toDegrees(PortableMath.atan2(to.y() - from.y(), to.x() - from.x()));
        }

        public String text() {
            // Rounded first, so that a level ruler never reads -0.0°.
            return String.format(Locale.ROOT, "%.3f m   %.1f°", length(), (double) Math.round(10 * degrees()) / 10);
        }
    }

    static RulerEnds parse(String text, Scene scene) {
        String[] ends = text.split("\\.\\.", -1);
        if (ends.length != 2) {
            throw new IllegalArgumentException("'" + text + "' is not two ends such as 0,1..bodies[0].particles[2]");
        }
        return new RulerEnds(End.parse(ends[0], scene), End.parse(ends[1], scene));
    }

    public Reading readIn(Frame frame) {
        return new Reading(from.position(frame), to.position(frame));
    }

    String textIn(Scene scene) {
        return from.textIn(scene) + ".." + to.textIn(scene);
    }
}
