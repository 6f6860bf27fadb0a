package app.wobble.physics.state;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Settings;
import app.wobble.scene.frame.ForceKind;
import app.wobble.scene.frame.Frame;
import app.wobble.scene.frame.Measures.FreeBody;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Adds up the impulses on one body through one frame, by their kind. It only watches. What is left of the change of
 * momentum came through springs, sticks and hinges, since those between its own particles cancel.
 */
@SuppressWarnings("EnumOrdinal")
public final class ForceLedger {
    private static final int PIN = -1;

    private final ParticleRange range;

    /** For each particle, its free body; and for each of those, its particle or {@link FreeBody#WHOLE}. */
    private final int[] partOf;

    private final int[] parts;

    /** N·s as x, y pairs, for each kind and each free body. */
    private final double[][] impulses;

    /** kg·m/s and kg·m of each free body at the start of the frame. */
    private final Vec2[] momenta;

    private final Vec2[] moments;

    /** The particles' forces before the one that is being watched. */
    private final double[] beforeX;

    private final double[] beforeY;

    /** @param apart whether each particle is a free body of its own */
    public ForceLedger(ParticleRange range, boolean apart) {
        this.range = range;
        // A pin of a rigid body is part of what moves.
        int[] moving = IntStream.range(0, range.count)
                .filter(i -> range.carrier != null || range.isFree(i))
                .toArray();
        parts = apart || moving.length == 0 ? moving : new int[] {FreeBody.WHOLE};
        partOf = new int[range.count];
        Arrays.fill(partOf, PIN);
        for (int k = 0; k < moving.length; k++) {
            partOf[moving[k]] = apart ? k : 0;
        }
        impulses = new double[ForceKind.values().length][2 * parts.length];
        momenta = byMass(range.particles.vx, range.particles.vy);
        moments = byMass(range.particles.x, range.particles.y);
        beforeX = new double[range.count];
        beforeY = new double[range.count];
    }

    /** N·s on a particle, by its index in the island. */
    public void add(ForceKind kind, int particle, double x, double y) {
        int part = partOf[particle - range.first];
        if (part != PIN) {
            impulses[kind.ordinal()][2 * part] += x;
            impulses[kind.ordinal()][2 * part + 1] += y;
        }
    }

    /** Comes before a force is applied. */
    public void beginForce() {
        System.arraycopy(range.particles.forceX, range.first, beforeX, 0, range.count);
        System.arraycopy(range.particles.forceY, range.first, beforeY, 0, range.count);
    }

    /** Enters what the particles' forces have gained since then. */
    public void endForce(ForceKind kind, Substep step) {
        for (int k = 0, i = range.first; k < range.count; k++, i++) {
            add(
                    kind,
                    i,
                    step.h * (range.particles.forceX[i] - beforeX[k]),
                    step.h * (range.particles.forceY[i] - beforeY[k]));
        }
    }

    /**
     * The mean forces, once the frame has been stepped.
     *
     * @param seconds that the frame's kicks add up to, which the opening one can make more or less than a frame
     */
    public List<FreeBody> close(Settings settings, double seconds) {
        Vec2[] momentaNow = byMass(range.particles.vx, range.particles.vy);
        Vec2[] momentsNow = byMass(range.particles.x, range.particles.y);
        double[] masses = new double[parts.length];
        for (int k = 0; k < range.count; k++) {
            if (partOf[k] != PIN) {
                masses[partOf[k]] += range.particles.mass[range.first + k];
            }
        }
        List<FreeBody> bodies = new ArrayList<>();
        for (int part = 0; part < parts.length; part++) {
            List<Vec2> forces = new ArrayList<>();
            Vec2 rest = momentaNow[part].minus(momenta[part]).times(1 / seconds);
            for (ForceKind kind : ForceKind.values()) {
                Vec2 force = Vec2.at(impulses[kind.ordinal()], part).times(Frame.PER_SECOND);
                if (kind == ForceKind.WEIGHT) {
                    force = settings.gravity().times(masses[part]);
                } else if (kind == ForceKind.DRAG) {
                    // The integrator's own drag goes by the velocity, and so adds up to a share of the move.
                    force = force.minus(
                            momentsNow[part].minus(moments[part]).times(settings.drag() * Frame.PER_SECOND));
                }
                forces.add(force);
                rest = rest.minus(force);
            }
            forces.set(ForceKind.SPRINGS.ordinal(), rest);
            bodies.add(new FreeBody(parts[part], List.copyOf(forces)));
        }
        return bodies;
    }

    private Vec2[] byMass(double[] x, double[] y) {
        Vec2[] sums = new Vec2[parts.length];
        Arrays.fill(sums, Vec2.ZERO);
        for (int k = 0, i = range.first; k < range.count; k++, i++) {
            if (partOf[k] != PIN) {
                sums[partOf[k]] = sums[partOf[k]].plus(new Vec2(x[i], y[i]).times(range.particles.mass[i]));
            }
        }
        return sums;
    }
}
