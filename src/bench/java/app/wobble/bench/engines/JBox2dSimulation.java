package app.wobble.bench.engines;

import app.wobble.geometry.Box;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.MassData;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.DistanceJointDef;

/** JBox2D, with a disc for each particle and a distance joint for each spring. */
final class JBox2dSimulation implements Simulation {
    /** Units to the metre. Its tolerances and broad-phase margins suit things about one unit across. */
    private static final double SCALE = 10;

    private static final int VELOCITY_ITERATIONS = 8;
    private static final int POSITION_ITERATIONS = 3;

    private final World world;
    private final List<Body> particles = new ArrayList<>();

    JBox2dSimulation(Blueprint blueprint) {
        world = new World(scaled(blueprint.gravity()));
        world.setAllowSleep(false);
        world.setContinuousPhysics(false);
        for (Blueprint.Slab slab : blueprint.slabs()) {
            addSlab(slab.box(), slab.spin(), blueprint.parts().get(0).friction());
        }
        for (Blueprint.Part part : blueprint.parts()) {
            int first = particles.size();
            for (Blueprint.Disc disc : part.discs()) {
                addParticle(part, disc, part.selfCollide() ? 0 : -1 - first);
            }
            for (Blueprint.Edge edge : part.edges()) {
                addJoint(part, edge.frequency(), particles.get(first + edge.a()), particles.get(first + edge.b()));
            }
        }
    }

    @Override
    public void step() {
        world.step(1f / Frame.PER_SECOND, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
    }

    @Override
    public double[] pose() {
        return particles.stream()
                .map(Body::getPosition)
                .flatMapToDouble(point -> DoubleStream.of(point.x / SCALE, point.y / SCALE))
                .toArray();
    }

    private void addSlab(Box box, double spin, double friction) {
        BodyDef definition = new BodyDef();
        definition.type = spin == 0 ? BodyType.STATIC : BodyType.KINEMATIC;
        definition.angularVelocity = (float) spin;
        definition.position = scaled(box.center());
        PolygonShape slab = new PolygonShape();
        slab.setAsBox((float) (SCALE * box.width() / 2), (float) (SCALE * box.height() / 2));
        world.createBody(definition).createFixture(slab, 0).setFriction((float) friction);
    }

    private void addParticle(Blueprint.Part part, Blueprint.Disc particle, int group) {
        BodyDef definition = new BodyDef();
        definition.type = particle.pinned() ? BodyType.STATIC : BodyType.DYNAMIC;
        definition.position = scaled(particle.position());
        definition.fixedRotation = true;
        Body body = world.createBody(definition);
        if (particle.radius() > 0) {
            FixtureDef disc = new FixtureDef();
            disc.shape = new CircleShape();
            disc.shape.setRadius((float) (SCALE * particle.radius()));
            disc.friction = (float) part.friction();
            disc.restitution = (float) part.bounce();
            disc.filter.groupIndex = group;
            body.createFixture(disc);
        }
        MassData mass = new MassData();
        mass.mass = (float) particle.mass();
        body.setMassData(mass);
        particles.add(body);
    }

    private void addJoint(Blueprint.Part part, double frequency, Body a, Body b) {
        DistanceJointDef joint = new DistanceJointDef();
        joint.initialize(a, b, a.getPosition(), b.getPosition());
        if (!part.rigid()) {
            joint.frequencyHz = (float) frequency;
            joint.dampingRatio = (float) part.dampingRatio();
        }
        world.createJoint(joint);
    }

    private static Vec2 scaled(app.wobble.geometry.Vec2 metres) {
        return new Vec2((float) (SCALE * metres.x()), (float) (SCALE * metres.y()));
    }
}
