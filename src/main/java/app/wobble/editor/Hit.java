package app.wobble.editor;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Particle;
import app.wobble.scene.frame.Frame;
import java.util.stream.Stream;

/** Something under the pointer, by its indices in a frame. */
public sealed interface Hit {
    /** What a click on it selects. */
    Selection selection(Frame frame);

    /** The particle may be one that tearing made. */
    record OnParticle(int body, int particle) implements Hit {
        public Particle design(Frame frame) {
            return frame.bodies().get(body).design(particle);
        }

        public Vec2 position(Frame frame) {
            return frame.bodies().get(body).position(particle);
        }

        @Override
        public Selection selection(Frame frame) {
            return Selection.of(Stream.of(design(frame)));
        }
    }

    /** The spring between two particles, which are of two bodies if it is a link. */
    record OnSpring(OnParticle a, OnParticle b) implements Hit {
        Join join(Frame frame) {
            return Join.of(a.design(frame), b.design(frame));
        }

        @Override
        public Selection selection(Frame frame) {
            return Selection.of(join(frame));
        }
    }

    record OnBody(int body) implements Hit {
        @Override
        public Selection selection(Frame frame) {
            return Selection.of(frame.scene().bodies().get(body));
        }
    }

    record OnObstacle(int obstacle) implements Hit {
        @Override
        public Selection selection(Frame frame) {
            return Selection.of(frame.scene().obstacles().get(obstacle));
        }
    }

    record OnZone(int zone) implements Hit {
        @Override
        public Selection selection(Frame frame) {
            return Selection.ofScenery(frame.scene().zones().get(zone).id());
        }
    }

    record OnLabel(int label) implements Hit {
        @Override
        public Selection selection(Frame frame) {
            return Selection.ofScenery(frame.scene().labels().get(label).id());
        }
    }
}
