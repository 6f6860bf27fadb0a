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
        for (Box wall : blueprint.walls()) {
            addWall(wall, blueprint.parts().get(0).friction());
        }
        for (Blueprint.Part part : blueprint.parts()) {
            int first = particles.size();
            for (int i = 0; i < part.points().size(); i++) {
                addParticle(part, i, part.selfCollide() ? 0 : -1 - first);
            }
            for (Blueprint.Edge edge : part.edges()) {
                addJoint(part, particles.get(first + edge.a()), particles.get(first + edge.b()));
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

    private void addWall(Box wall, double friction) {
        BodyDef definition = new BodyDef();
        definition.position = scaled(wall.center());
        PolygonShape slab = new PolygonShape();
        slab.setAsBox((float) (SCALE * wall.width() / 2), (float) (SCALE * wall.height() / 2));
        world.createBody(definition).createFixture(slab, 0).setFriction((float) friction);
    }

    private void addParticle(Blueprint.Part part, int index, int group) {
        BodyDef definition = new BodyDef();
        definition.type = part.pinned().contains(index) ? BodyType.STATIC : BodyType.DYNAMIC;
        definition.position = scaled(part.points().get(index));
        definition.fixedRotation = true;
        Body body = world.createBody(definition);
        if (part.radius() > 0) {
            FixtureDef disc = new FixtureDef();
            disc.shape = new CircleShape();
            disc.shape.setRadius((float) (SCALE * part.radius()));
            disc.friction = (float) part.friction();
            disc.restitution = (float) part.bounce();
            disc.filter.groupIndex = group;
            body.createFixture(disc);
        }
        MassData mass = new MassData();
        mass.mass = (float) part.mass();
        body.setMassData(mass);
        particles.add(body);
    }

    private void addJoint(Blueprint.Part part, Body a, Body b) {
        DistanceJointDef joint = new DistanceJointDef();
        joint.initialize(a, b, a.getPosition(), b.getPosition());
        if (!part.rigid()) {
            joint.frequencyHz = (float) part.frequency();
            joint.dampingRatio = (float) part.dampingRatio();
        }
        world.createJoint(joint);
    }

    private static Vec2 scaled(app.wobble.geometry.Vec2 metres) {
        return new Vec2((float) (SCALE * metres.x()), (float) (SCALE * metres.y()));
    }
}
