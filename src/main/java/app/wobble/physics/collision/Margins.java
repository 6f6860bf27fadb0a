package app.wobble.physics.collision;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.stream.IntStream;

/** How far each particle may travel before the broad phase must be run again. */
final class Margins {
    /** In grains: the margin of a particle at rest. */
    private static final double AT_REST = 0.2;

    /** Seconds of travel that a margin covers, as long as their root mean square is within {@link #WIDEST} grains. */
    private static final double LOOK_AHEAD = 1.5 / Frame.PER_SECOND;

    private static final double WIDEST = 1.5;

    /** The same for a skin in a large island, along which a search costs more than the candidates that it finds. */
    private static final double WIDEST_FOR_SKINS = 3;

    /** Substeps of travel that a margin covers in any case. */
    private static final double LEAST_STEPS = 2.5;

    /** m. */
    final double[] margin;

    /** m within which all that each particle may come to cover lies: from its anchor, and from where the search finds it. */
    final double[] anchorReach;

    final double[] reach;

    /** Where each particle was at the broad phase. */
    final double[] anchorX;

    final double[] anchorY;

    /** m: the least margin of each fragment of each collider. */
    final double[][] narrowest;

    /** Whether some margin is much wider than it would be at rest. */
    boolean wide;

    /** Whether that of a lone fast particle is wider than the widest. */
    boolean pastWidest;

    private final Space space;

    Margins(Space space) {
        this.space = space;
        margin = new double[space.particles.count];
        reach = new double[margin.length];
        anchorReach = new double[margin.length];
        anchorX = new double[margin.length];
        anchorY = new double[margin.length];
        narrowest = Arrays.stream(space.colliders)
                .map(collider -> new double[collider.fragments])
                .toArray(double[][]::new);
    }

    /**
     * Sizes each margin by its particle's speed. Unless capped they all last about as long, since the first to run out ends them all.
     *
     * @param capped whether even a lone fast particle must keep to the widest margin
     */
    void renew(Substep step, boolean capped) {
        Particles particles = space.particles;
        double squares = 0;
        for (int index = 0; index < narrowest.length; index++) {
            squares += measureSpeeds(space.colliders[index], narrowest[index], step);
        }
        double seconds = capped || !(squares > 0)
                ? LOOK_AHEAD
                : Numbers.clamp(Math.sqrt(space.ground / squares), Math.min(step.h, LOOK_AHEAD), LOOK_AHEAD);
        double falling = step.gravity / Frame.PER_SECOND;
        pastWidest = false;
        wide = false;
        for (int index = 0; index < narrowest.length; index++) {
            Collider collider = space.colliders[index];
            double cap = capped ? widest(collider, step) : Double.POSITIVE_INFINITY;
            for (int i = collider.range.first; i < collider.range.end(); i++) {
                margin[i] = marginFor(collider, margin[i], seconds, cap, step);
                reach[i] = particles.thickness[i] + margin[i];
            }
            for (int fragment = 0; fragment < collider.fragments; fragment++) {
                double fastest = narrowest[index][fragment];
                wide |= fastest * LOOK_AHEAD > AT_REST * collider.grain / 4;
                pastWidest |= !capped && fastest * seconds > widest(collider, step);
                narrowest[index][fragment] = marginFor(collider, fastest / 2 + falling, seconds, cap, step);
            }
        }
        System.arraycopy(reach, 0, anchorReach, 0, particles.count);
        System.arraycopy(particles.x, 0, anchorX, 0, particles.count);
        System.arraycopy(particles.y, 0, anchorY, 0, particles.count);
    }

    /** Makes each reach cover, from where its particle is now, all that it covered at the broad phase. */
    void widenByTravel() {
        Particles particles = space.particles;
        for (int i = 0; i < space.ground; i++) {
            reach[i] = anchorReach[i] + Numbers.length(particles.x[i] - anchorX[i], particles.y[i] - anchorY[i]);
        }
    }

    /** m that a particle may still travel from where the search finds it. */
    double travel(int particle) {
        return reach[particle] - space.particles.thickness[particle];
    }

    /** Whether some particle's reach, from where it was at the broad phase, overlaps a box. */
    boolean reaches(Bounds box) {
        return IntStream.range(0, space.ground).anyMatch(i -> box.hits(anchorX[i], anchorY[i], anchorReach[i]) == 1);
    }

    void transfer(Snapshot snapshot) {
        pastWidest = snapshot.value(pastWidest);
        snapshot.array(margin);
        snapshot.array(anchorReach);
        snapshot.array(anchorX);
        snapshot.array(anchorY);
        Arrays.stream(narrowest).forEach(snapshot::array);
    }

    /**
     * Leaves in {@link #margin} the m/s that each particle is expected to have, and in an array the most of each fragment.
     * Returns the sum of their squares, in widest margins a second.
     */
    private double measureSpeeds(Collider collider, double[] fastest, Substep step) {
        Particles particles = space.particles;
        double perSecond = 1 / step.h;
        double falling = step.gravity / Frame.PER_SECOND;
        Arrays.fill(fastest, 0);
        for (int i = collider.range.first; i < collider.range.end(); i++) {
            margin[i] = Numbers.length(
                    particles.vx[i] + particles.shiftX[i] * perSecond,
                    particles.vy[i] + particles.shiftY[i] * perSecond);
            int fragment = collider.fragmentOf(i);
            fastest[fragment] = margin[i] > fastest[fragment] ? margin[i] : fastest[fragment];
        }
        double squares = 0;
        for (int i = collider.range.first; i < collider.range.end(); i++) {
            // A blow spreads through a body, so its slow particles are soon fast too.
            double top = fastest[collider.fragmentOf(i)];
            margin[i] = Numbers.clamp(margin[i], top / 2, top) + falling;
            squares += margin[i] * margin[i];
        }
        return squares / widest(collider, step) / widest(collider, step);
    }

    private double widest(Collider collider, Substep step) {
        return (step.large && collider.patches.length > 0 ? WIDEST_FOR_SKINS : WIDEST)
                * Math.max(collider.grain, space.usualGrain);
    }

    private static double marginFor(Collider collider, double speed, double seconds, double cap, Substep step) {
        return AT_REST * collider.grain + Math.max(Math.min(speed * seconds, cap), LEAST_STEPS * step.h * speed);
    }
}
