package app.wobble.editor.plot;

import app.wobble.editor.Selection;
import app.wobble.editor.instruments.Motion;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the plot follows: one particle, or the centre of mass of several, or of everything if none is chosen. */
final class Subject {
    /** More frames than the widest plot shows. */
    private static final int REMEMBERED = 4096;

    /** It stands only while the recording holds that very frame, which a rewind and a change replace. */
    private record Reading(WeakReference<Frame> frame, Optional<Motion> motion) {}

    private final Selection chosen;
    private final @Nullable Reading[] readings = new Reading[REMEMBERED];

    /** Which bodies hold chosen particles in the scene last asked about, so that the others cost nothing. */
    private Scene searched = Scene.EMPTY;

    private int[] holders = {};

    Subject(Selection chosen) {
        this.chosen = chosen;
    }

    Set<Long> particleIds() {
        return chosen.particles();
    }

    boolean isIn(Scene scene) {
        return holdersIn(scene).length > 0;
    }

    String nameIn(Scene scene) {
        int[] bodies = holdersIn(scene);
        if (particleIds().isEmpty() || bodies.length == 0) {
            return "centre of mass of everything";
        }
        if (bodies.length > 1) {
            return "centre of mass of " + particleIds().size() + " particles";
        }
        String name = scene.nameOf(bodies[0]);
        List<Particle> particles = scene.bodies().get(bodies[0]).particles();
        int[] indices = IntStream.range(0, particles.size())
                .filter(i -> chosen.has(particles.get(i)))
                .toArray();
        if (particles.size() == 1) {
            return name;
        }
        if (indices.length == 1) {
            return name + ", particle " + indices[0];
        }
        return name + ", centre of mass"
                + (indices.length == particles.size() ? "" : " of " + indices.length + " particles");
    }

    /** Absent in a frame from before the particles were made. */
    @SuppressWarnings("ReferenceEquality") // Comparing two frames' contents would cost more than measuring one.
    Optional<Motion> motionIn(Frame frame) {
        int slot = frame.number() % REMEMBERED;
        Reading reading = readings[slot];
        if (reading == null || reading.frame().get() != frame) {
            reading = new Reading(new WeakReference<>(frame), measure(frame));
            readings[slot] = reading;
        }
        return reading.motion();
    }

    Optional<Motion> measure(Frame frame) {
        List<BodyFrame> bodies = IntStream.of(holdersIn(frame.scene()))
                .mapToObj(frame.bodies()::get)
                .toList();
        return Motion.ofCentre(bodies, particle -> particleIds().isEmpty() || chosen.has(particle));
    }

    @SuppressWarnings("ReferenceEquality") // Equal scenes may differ in their ids.
    private int[] holdersIn(Scene scene) {
        if (scene != searched) {
            searched = scene;
            List<Body> bodies = scene.bodies();
            holders = IntStream.range(0, bodies.size())
                    .filter(i -> particleIds().isEmpty() || chosen.touches(bodies.get(i)))
                    .toArray();
        }
        return holders;
    }
}
