package app.wobble.physics.body;

import app.wobble.geometry.Vec2;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.physics.forces.Grab;
import app.wobble.physics.forces.Inflation;
import app.wobble.physics.fracture.Anatomy;
import app.wobble.physics.fracture.Fabric;
import app.wobble.physics.fracture.Tearing;
import app.wobble.physics.state.Namesakes;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import java.util.BitSet;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes a running body: at its start, or out of what it was before an edit, a tear or a cut. */
final class Rebuilding {
    private Rebuilding() {}

    /** A particle of a body that is gone, whose place and speed another may take over. */
    record Vacancy(LiveBody body, int particle) {}

    /**
     * A whole body. Its particles carry on from those with the same id, and the others begin at their start.
     *
     * @param twin a body that has not run yet, whose fabric is used again if the structure is the same
     */
    static LiveBody fresh(Body design, Namesakes<Vacancy> vacancies, @Nullable LiveBody twin) {
        ParticleRange range = new ParticleRange(design.particles().size());
        LiveBody donor = null;
        for (int i = 0; i < range.count; i++) {
            Particle particle = design.particles().get(i);
            Vacancy vacancy = vacancies.claim(particle.id());
            if (vacancy == null) {
                range.particles.place(i, particle.startOrPosition(), particle.velocity());
            } else {
                range.particles.copy(vacancy.body.range.particles, vacancy.body.range.first + vacancy.particle, i, 1);
                donor = donor == null || vacancy.body.design().id() == design.id() ? vacancy.body : donor;
            }
        }
        LiveBody body;
        if (twin != null && Fabric.sameStructure(twin.design(), design)) {
            body = carryOn(twin, new LiveBody(design, twin.fabric, twin.anatomy, new Inflation(), range));
        } else {
            Fabric fabric = new Fabric(design);
            body = new LiveBody(design, fabric, new Anatomy(fabric, design), new Inflation(), range);
        }
        body.entering = donor == null;
        if (donor != null) {
            body.lag = donor.lag;
            body.succeed(donor);
        } else if (body.collider.rigid != null
                && design.rigid() != null
                && design.rigid().spin() != null) {
            body.collider.rigid.setSpin(design.rigid().spin());
            body.measure();
        }
        return body;
    }

    /** The body with an edit of its numbers, which keeps its dents and tears; null if the structure changed. */
    @SuppressWarnings("ReferenceEquality") // An edit that leaves a body alone keeps the very same one.
    static @Nullable LiveBody edited(LiveBody body, Body edit) {
        if (body.design() == edit) {
            return body;
        }
        if (!Fabric.sameStructure(body.design(), edit)) {
            return null;
        }
        if (canBeTuned(body.design(), edit)) {
            body.tune(edit);
            return body;
        }
        return successor(body, edit, new Tearing.Result(body.fabric, body.anatomy, Map.of()));
    }

    /** Without what is overstretched; itself if nothing tears. */
    static LiveBody torn(LiveBody body) {
        if (!body.isOverstretched()) {
            return body;
        }
        BitSet springs = body.wiring.springs.lengths.overstretched;
        BitSet sticks = body.wiring.sticks.lengths.overstretched;
        Tearing.Result result = tearing(body)
                .snap(springs, sticks, body.solidWear == null ? new int[0] : body.solidWear.overstretchedPairs());
        // Springs that were slackened take hold again if they did not break after all.
        return successor(body, body.design(), result);
    }

    /** Cut along a stroke; itself if the stroke misses, or if it is rigid. */
    static LiveBody cut(LiveBody body, Vec2 from, Vec2 to) {
        Bounds stroke = new Bounds();
        stroke.around(from.x(), from.y(), 0);
        stroke.include(to.x(), to.y(), 0);
        Tearing.Result result = body.collider.rigid == null && stroke.overlaps(body.bounds)
                ? tearing(body).cut(from, to)
                : null;
        return result == null ? body : successor(body, body.design(), result);
    }

    private static Tearing tearing(LiveBody body) {
        return new Tearing(body.fabric, body.anatomy, body.design(), body.range);
    }

    private static LiveBody successor(LiveBody before, Body design, Tearing.Result made) {
        ParticleRange range = new ParticleRange(made.fabric().count());
        Particles particles = range.particles;
        particles.copy(before.range.particles, before.range.first, 0, before.range.count);
        for (int i = before.range.count; i < range.count; i++) {
            Vec2 offset = made.offsets().getOrDefault(i, Vec2.ZERO);
            particles.copy(particles, made.fabric().parent(i), i, 1);
            particles.x[i] += offset.x();
            particles.y[i] += offset.y();
        }
        LiveBody body = new LiveBody(design, made.fabric(), made.anatomy(), before.inflation, range);
        body.wiring.succeed(before.wiring);
        body.succeed(before);
        return carryOn(before, body);
    }

    private static LiveBody carryOn(LiveBody before, LiveBody body) {
        Grab grab = before.grab();
        body.hold(grab == null ? null : grab.carriedTo(body.range, body::pieceAround));
        body.lag = before.lag;
        body.collider.touching = before.collider.touching;
        return body;
    }

    /** Masses, pins, radii and who collides are built into a body, and so is whether it has any gas or bending. */
    private static boolean canBeTuned(Body was, Body is) {
        return Objects.equals(was.group(), is.group())
                && was.selfCollide() == is.selfCollide()
                && Objects.equals(inertiaOf(was), inertiaOf(is))
                && (was.material().bending() > 0) == (is.material().bending() > 0)
                && (was.material().pressure() > 0) == (is.material().pressure() > 0)
                && Fabric.allMatch(
                        was.particles(),
                        is.particles(),
                        (a, b) -> a.mass() == b.mass()
                                && a.radius() == b.radius()
                                && a.pinned() == b.pinned()
                                && Objects.equals(a.pinnedTo(), b.pinnedTo())
                                && Objects.equals(a.bounce(), b.bounce()));
    }

    private static @Nullable Double inertiaOf(Body body) {
        return body.rigid() == null ? null : body.rigid().inertia();
    }
}
