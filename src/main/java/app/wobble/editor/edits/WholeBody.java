package app.wobble.editor.edits;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Rigid;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * A body's design taken as a whole, as it starts. Pins belong to the room: they count toward its centre, mass and motion
 * only if it has nothing else.
 */
public record WholeBody(Body body) {
    /** Each round at least halves the error that the radii cause. */
    private static final int SIZING_ROUNDS = 200;

    /** kg. */
    public double mass() {
        return counted().stream().mapToDouble(Particle::mass).sum();
    }

    /** m: its centre of mass. */
    public Vec2 center() {
        return mean(Particle::startOrPosition);
    }

    /** m/s. */
    public Vec2 velocity() {
        return mean(Particle::velocity);
    }

    /** Radians, counter-clockwise, from its rest shape. */
    public double angle() {
        return Placement.bestFit(
                        body.particles().stream().map(Particle::position).toList(),
                        body.particles().stream().map(Particle::startOrPosition).toList())
                .angle();
    }

    /** rad/s, counter-clockwise. */
    public double spin() {
        Rigid rigid = body.rigid();
        return rigid != null && rigid.spin() != null ? rigid.spin() : particlesSpin();
    }

    /** Whether it has an angle to speak of. */
    public boolean turns() {
        return counted().size() > 1 || body.rigid() != null;
    }

    /** m: the width and height of its rest shape, with its particles' radii. */
    public Vec2 size() {
        return sizeAt(new Vec2(1, 1));
    }

    /** Those that count. */
    public List<Particle> counted() {
        List<Particle> free =
                body.particles().stream().filter(particle -> !particle.pinned()).toList();
        return free.isEmpty() ? body.particles() : free;
    }

    public Body withMass(double mass) {
        Set<Particle> counted = Set.copyOf(counted());
        double factor = mass / mass();
        Rigid rigid = body.rigid();
        return body.mapParticles(particle -> counted.contains(particle)
                        ? particle.withMass(Numbers.rounded(particle.mass() * factor, 14))
                        : particle)
                .withRigid(
                        rigid == null || rigid.inertia() == null ? rigid : rigid.withInertia(rigid.inertia() * factor));
    }

    public Body withVelocity(Vec2 velocity) {
        Vec2 change = velocity.minus(velocity());
        return body.mapParticles(particle -> particle.pinned()
                ? particle
                : particle.withVelocity(particle.velocity().plus(change)));
    }

    public Body withSpin(double spin) {
        Rigid rigid = body.rigid();
        if (rigid != null) {
            return body.withRigid(rigid.withSpin(spin));
        }
        Vec2 center = center();
        double change = spin - spin();
        return body.mapParticles(particle -> {
            Vec2 arm = particle.startOrPosition().minus(center);
            return particle.pinned()
                    ? particle
                    : particle.withVelocity(particle.velocity().plus(new Vec2(-arm.y(), arm.x()).times(change)));
        });
    }

    /** Turned about its centre. It keeps its velocity and its spin. */
    public Body withAngle(double angle) {
        Vec2 center = center();
        Vec2 velocity = velocity();
        Placement turn = new Placement(center, center, angle - angle());
        return body.mapParticles(particle -> Poses.startingAt(particle, turn.apply(particle.startOrPosition()))
                .withVelocity(
                        particle.pinned()
                                ? particle.velocity()
                                : particle.velocity()
                                        .minus(velocity)
                                        .rotated(turn.angle())
                                        .plus(velocity)));
    }

    /** The factors across and up that give its rest shape this size. A dot or a line keeps its proportions. */
    public Vec2 stretchTo(Vec2 size) {
        Vec2 now = size();
        Box bare = Box.around(Polygons.flatten(
                body.particles().stream().map(Particle::position).toList()));
        if (bare.width() == 0 || bare.height() == 0) {
            double factor = size.x() == now.x() ? size.y() / now.y() : size.x() / now.x();
            return new Vec2(factor, factor);
        }
        Vec2 factors = new Vec2(1, 1);
        for (int round = 0; round < SIZING_ROUNDS && now.distanceTo(size) > 1e-12 * size.length(); round++) {
            factors = new Vec2(factors.x() * size.x() / now.x(), factors.y() * size.y() / now.y());
            now = sizeAt(factors);
        }
        return factors;
    }

    /** A stretch leaves particles round, with the right area. */
    private Vec2 sizeAt(Vec2 factors) {
        Box box = Box.EMPTY;
        for (Particle particle : body.particles()) {
            Vec2 place = new Vec2(
                    factors.x() * particle.position().x(),
                    factors.y() * particle.position().y());
            box = box.union(Box.between(place, place).grown(particle.radius() * Math.sqrt(factors.x() * factors.y())));
        }
        return new Vec2(box.width(), box.height());
    }

    private double particlesSpin() {
        Vec2 center = center();
        double momentum = 0;
        double inertia = 0;
        for (Particle particle : counted()) {
            Vec2 arm = particle.startOrPosition().minus(center);
            momentum += particle.mass() * arm.cross(particle.velocity());
            inertia += particle.mass() * arm.dot(arm);
        }
        return inertia > 0 ? momentum / inertia : 0;
    }

    private Vec2 mean(Function<Particle, Vec2> read) {
        double mass = mass();
        return counted().stream()
                .map(particle -> read.apply(particle).times(particle.mass() / mass))
                .reduce(Vec2.ZERO, Vec2::plus);
    }
}
