package app.wobble.scene.frame;

import app.wobble.Internal;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One body at one instant. Particles made by tearing come after the body's own. */
public final class BodyFrame {
    private final Body body;
    private final Topology topology;
    private final double[] positions;
    private final double[] velocities;
    private final Turn turn;
    private final float[] restLengths;
    private final float[] cellStrains;
    private final boolean asleep;
    private final boolean stiffnessLimited;
    private final boolean present;
    private final @Nullable Measures measures;

    /** In radians and rad/s. */
    @Internal
    public record Turn(double angle, double spin) {}

    @Internal
    public BodyFrame(
            Body body,
            Topology topology,
            double[] positions,
            double[] velocities,
            Turn turn,
            float[] restLengths,
            float[] cellStrains,
            boolean asleep,
            boolean stiffnessLimited,
            boolean present,
            @Nullable Measures measures) {
        this.measures = measures;
        this.present = present;
        this.body = body;
        this.topology = topology;
        this.positions = positions;
        this.velocities = velocities;
        this.turn = turn;
        this.restLengths = restLengths;
        this.cellStrains = cellStrains;
        this.asleep = asleep;
        this.stiffnessLimited = stiffnessLimited;
    }

    /** The design that it was running. */
    public Body body() {
        return body;
    }

    @Internal
    public Topology topology() {
        return topology;
    }

    /** How many particles it has now. Tearing adds to them. */
    public int particleCount() {
        return positions.length / 2;
    }

    /** Metres, as x, y pairs, in a new array. */
    public double[] positions() {
        return positions.clone();
    }

    /** {@link #positions} without the copy. It must not be written to. */
    @Internal
    public double[] sharedPositions() {
        return positions;
    }

    /** Metres per second, as x, y pairs, in a new array. */
    public double[] velocities() {
        return velocities.clone();
    }

    /** {@link #velocities} without the copy. It must not be written to. */
    @Internal
    public double[] sharedVelocities() {
        return velocities;
    }

    /** Metres, for each of the topology's springs and then each of its sticks, as muscles and yielding have left them. */
    @Internal
    public float[] restLengths() {
        return restLengths;
    }

    /** For each cell of a solid, its greater principal strain, which is negative for a squeeze. Other bodies have none. */
    @Internal
    public float[] cellStrains() {
        return cellStrains;
    }

    /** Radians, counter-clockwise, that it has turned as a whole since frame 0. It counts on past a full turn. */
    public double angle() {
        return turn.angle;
    }

    /** rad/s of the rigid motion that fits it best. */
    public double spin() {
        return turn.spin;
    }

    /** The same structure under another design, or in another pose. */
    @Internal
    public BodyFrame showing(Body design, double[] at, double[] moving) {
        return new BodyFrame(
                design,
                topology,
                at,
                moving,
                turn,
                restLengths,
                cellStrains,
                asleep,
                stiffnessLimited,
                present,
                measures);
    }

    /** The same body in another pose, and turned by another angle. */
    @Internal
    public BodyFrame posed(double[] at, double angle) {
        return new BodyFrame(
                body,
                topology,
                at,
                velocities,
                new Turn(angle, spin()),
                restLengths,
                cellStrains,
                asleep,
                stiffnessLimited,
                present,
                measures);
    }

    /** Where the particle at this index is, in metres. */
    public Vec2 position(int particle) {
        return Vec2.at(positions, Objects.checkIndex(particle, particleCount()));
    }

    /** How the particle at this index moves, in m/s. */
    public Vec2 velocity(int particle) {
        return Vec2.at(velocities, Objects.checkIndex(particle, particleCount()));
    }

    /** The designed particle that this one is, or was torn from. */
    public Particle design(int particle) {
        return topology.design(body, particle);
    }

    /** Whether it is in the world. One that has yet to spawn, or has left, is given as it would start. */
    public boolean present() {
        return present;
    }

    /** m: its centre of mass. A particle made by tearing counts as much as the one that it was torn from. */
    @Internal
    public Vec2 center() {
        return Polygons.mean(particleCount(), this::position, i -> design(i).mass());
    }

    /** Only a small world that was asked to measure has them. */
    @Internal
    public @Nullable Measures measures() {
        return measures;
    }

    /** Whether it has come to rest, and is not being stepped. */
    public boolean asleep() {
        return asleep;
    }

    /** Whether some spring is softer than asked, because the step is too long for it. */
    public boolean stiffnessLimited() {
        return stiffnessLimited;
    }

    /**
     * The closed skin as particle indices, in new arrays: outer loops counter-clockwise, holes clockwise, a hull by its
     * corners. A body without a closed skin has none.
     */
    public List<int[]> loops() {
        return topology.shells().stream()
                .flatMap(shell -> loopsOf(shell).stream())
                .map(int[]::clone)
                .toList();
    }

    /** The loops of one separate piece of the closed skin. */
    @Internal
    public List<int[]> loopsOf(Topology.Shell shell) {
        return shell.isHull() ? List.of(new SkinLoop().of(shell, 0, positions).toArray()) : shell.loops();
    }

    BodyFrame blendedFrom(BodyFrame earlier, double share) {
        if (earlier.body.id() != body.id()
                || earlier.positions.length != positions.length
                || earlier.present != present) {
            return this;
        }
        double[] blended = positions.clone();
        for (int i = 0; i < blended.length; i++) {
            blended[i] += (1 - share) * (earlier.positions[i] - positions[i]);
        }
        Turn between = new Turn(angle() + (1 - share) * (earlier.angle() - angle()), spin());
        return new BodyFrame(
                body,
                topology,
                blended,
                velocities,
                between,
                restLengths,
                cellStrains,
                asleep,
                stiffnessLimited,
                present,
                measures);
    }
}
