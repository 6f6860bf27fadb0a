package app.wobble.bench.engines;

import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.dyn4j.collision.Filter;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.dynamics.joint.DistanceJoint;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;

/** dyn4j, with a disc for each particle and a distance joint for each spring. */
final class Dyn4jSimulation implements Simulation {
    /** Units to the metre. Its tolerances and broad-phase margins suit things about one unit across. */
    private static final double SCALE = 10;

    private final World<Body> world = new World<>();
    private final List<Body> particles = new ArrayList<>();

    /** Lets the discs of one body pass through each other. */
    private record Group(int number) implements Filter {
        @Override
        public boolean isAllowed(Filter other) {
            return !equals(other);
        }

        @Override
        public Group copy() {
            return this;
        }
    }

    Dyn4jSimulation(Blueprint blueprint) {
        world.setGravity(scaled(blueprint.gravity()));
        world.getSettings().setAtRestDetectionEnabled(false);
        world.getSettings().setContinuousDetectionMode(ContinuousDetectionMode.NONE);
        for (Blueprint.Slab slab : blueprint.slabs()) {
            addSlab(slab.box(), slab.spin(), blueprint.parts().get(0).friction());
        }
        for (Blueprint.Part part : blueprint.parts()) {
            int first = particles.size();
            Filter filter = part.selfCollide() ? Filter.DEFAULT_FILTER : new Group(first);
            for (Blueprint.Disc disc : part.discs()) {
                addParticle(part, disc, filter);
            }
            for (Blueprint.Edge edge : part.edges()) {
                addJoint(part, edge.frequency(), particles.get(first + edge.a()), particles.get(first + edge.b()));
            }
        }
    }

    @Override
    public void step() {
        world.step(1);
    }

    @Override
    public double[] pose() {
        return particles.stream()
                .map(Body::getWorldCenter)
                .flatMapToDouble(point -> DoubleStream.of(point.x / SCALE, point.y / SCALE))
                .toArray();
    }

    private void addSlab(Box box, double spin, double friction) {
        Body slab = new Body();
        slab.addFixture(Geometry.createRectangle(SCALE * box.width(), SCALE * box.height()))
                .setFriction(friction);
        slab.setMass(MassType.INFINITE);
        slab.translate(scaled(box.center()));
        slab.setAngularVelocity(spin);
        slab.setAngularDamping(0);
        world.addBody(slab);
    }

    private void addParticle(Blueprint.Part part, Blueprint.Disc particle, Filter filter) {
        Body body = new Body();
        if (particle.radius() > 0) {
            BodyFixture disc = body.addFixture(Geometry.createCircle(SCALE * particle.radius()));
            disc.setFriction(part.friction());
            disc.setRestitution(part.bounce());
            disc.setFilter(filter);
        }
        // A mass or an inertia of 0 stands for an infinite one.
        body.setMass(new Mass(new Vector2(), particle.pinned() ? 0 : particle.mass(), 0));
        body.translate(scaled(particle.position()));
        world.addBody(body);
        particles.add(body);
    }

    private void addJoint(Blueprint.Part part, double frequency, Body a, Body b) {
        DistanceJoint<Body> joint = new DistanceJoint<>(a, b, a.getWorldCenter(), b.getWorldCenter());
        if (!part.rigid()) {
            joint.setSpringEnabled(true);
            joint.setSpringFrequency(frequency);
            joint.setSpringDamperEnabled(true);
            joint.setSpringDampingRatio(part.dampingRatio());
        }
        world.addJoint(joint);
    }

    private static Vector2 scaled(Vec2 metres) {
        return new Vector2(SCALE * metres.x(), SCALE * metres.y());
    }
}
