package app.wobble.game;

import app.wobble.geometry.PortableMath;
import app.wobble.geometry.Vec2;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.body.Steering;
import app.wobble.physics.direction.Touch;
import app.wobble.physics.forces.Push;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A body of a {@link Game}, or a copy that one has spawned. Units are metres, kilograms, seconds and radians, and angles
 * are counter-clockwise. What it tells is as of the latest step; {@link #mesh} has what to draw.
 */
public final class BodyHandle extends Handle {
    /** The cosine of 50°, the steepest slope that is stood on. */
    private static final double STEEPEST_GROUND = PortableMath.cos(Math.PI * 50 / 180);

    final long id;
    final Mesh mesh = new Mesh(this);

    /** Whether the program added it, so that it is no part of the first scene. */
    boolean added;

    final Origin origin;

    /** A body that spawns stays in the scene when it is removed, so that its copies go on coming. */
    enum Origin {
        PLAIN,
        SPAWNER,
        COPY
    }

    BodyHandle(Game game, Body design, boolean copy) {
        super(game, Objects.requireNonNull(design.traits().name()));
        id = design.id();
        origin = copy ? Origin.COPY : design.spawn() != null ? Origin.SPAWNER : Origin.PLAIN;
    }

    @Override
    public boolean exists() {
        return super.exists() && running().range.count > 0;
    }

    /** As it was designed, with the name and the colour that the editor shows. */
    public Body design() {
        Body design = live().design();
        if (!game.contents.isEdited()) {
            return design;
        }
        Body mounted = design.renumbered(
                base -> game.contents.handles().bodies.indexOf(home().bodies.get(base)));
        return design.rides() ? mounted.mapParticles(this::repinned) : mounted;
    }

    /** What to draw for it. */
    public Mesh mesh() {
        checkedIndex();
        return mesh;
    }

    /** That of all its particles. */
    public double mass() {
        return live().mass;
    }

    /** Its centre of mass. */
    public Vec2 center() {
        return live().steering.center();
    }

    /** That of its centre of mass. */
    public Vec2 velocity() {
        return live().steering.velocity();
    }

    /** How far it has turned as a whole since it entered. It counts on past a full turn. */
    public double angle() {
        return live().orientation.angle();
    }

    /** That of the rigid motion that fits it best. */
    public double spin() {
        return live().orientation.levelSpin();
    }

    /** How many particles it has now. Tearing adds to them. */
    public int particleCount() {
        return live().range.count;
    }

    /** Where the particle at this index is. */
    public Vec2 position(int particle) {
        return live().range.position(checkedParticle(particle, particleCount()));
    }

    /** That of the particle at this index. */
    public double radius(int particle) {
        return live().topology().radius(live().design(), checkedParticle(particle, particleCount()));
    }

    /** Puts it somewhere else at once, pins and all. It keeps its shape and its motion. What is linked to it stays, so move that alike. */
    public void setCenter(Vec2 place) {
        steering().setCenter(Arguments.finite("place", place));
        mesh.forget();
    }

    /** Turns it at once about its centre, or about its pin if it has just one. */
    public void setAngle(double angle) {
        steering().setAngle(Arguments.finite("angle", angle));
        mesh.forget();
    }

    /** Sets the velocity of its centre. It keeps its spin and its wobble, and its pins stay where they are. */
    public void setVelocity(Vec2 velocity) {
        steering().setVelocity(Arguments.finite("velocity", velocity));
    }

    /** Sets its spin. It keeps its velocity and its wobble. */
    public void setSpin(double spin) {
        steering().setSpin(Arguments.finite("spin", spin));
    }

    /** Pushes it as a whole throughout the next step, which neither turns nor deforms it. Forces add up. */
    public void applyForce(Vec2 newtons) {
        steering().applyForce(new Push.Load(Arguments.finite("force", newtons), null, 0));
    }

    /** Pushes it at a point of the world throughout the next step, which also turns it, and dents it if it is soft. */
    public void applyForce(Vec2 newtons, Vec2 point) {
        steering().applyForce(new Push.Load(Arguments.finite("force", newtons), Arguments.finite("point", point), 0));
    }

    /** Turns it as a whole throughout the next step. */
    public void applyTorque(double newtonMetres) {
        steering().applyForce(new Push.Load(Vec2.ZERO, null, Arguments.finite("torque", newtonMetres)));
    }

    /** Adds momentum to it as a whole, at once. */
    public void applyImpulse(Vec2 newtonSeconds) {
        steering().applyImpulse(new Push.Load(Arguments.finite("impulse", newtonSeconds), null, 0));
    }

    /** Strikes it at a point of the world, at once. */
    public void applyImpulse(Vec2 newtonSeconds, Vec2 point) {
        steering()
                .applyImpulse(
                        new Push.Load(Arguments.finite("impulse", newtonSeconds), Arguments.finite("point", point), 0));
    }

    /** The present value of a number that {@link #set} can set, with what held keys and a sine add to it. */
    public double get(String key) {
        return game.driving.get(world(), path(), key);
    }

    /**
     * Sets a number by its key in a scene file, such as {@code material.stiffness}, {@code motor.speed} or {@code
     * springs[3].length}, as {@link Game#set} does.
     *
     * @throws IllegalStateException for a spawned copy, which runs as it was designed
     */
    public void set(String key, double value) {
        game.driving.set(world(), path(), key, value);
    }

    /** The bodies, obstacles and walls that it touches. */
    public List<Handle> touching() {
        return touchingAbove(Double.NEGATIVE_INFINITY);
    }

    /** Whether something that it touches bears it against gravity, on a slope of at most 50°. With no gravity, up is +y. */
    public boolean isStanding() {
        return !touchingAbove(STEEPEST_GROUND).isEmpty();
    }

    /** Takes hold of the part around a point, for {@link Game#dragTo}, and lets go of anything else. */
    public void grab(Vec2 point) {
        checkedIndex();
        Arguments.finite("point", point);
        game.contents.commit();
        game.world.grab(index, point);
    }

    /** Takes it out of the world, with its links and its drives. If it spawns copies, those go on coming. */
    public void remove() {
        game.contents.remove(this);
    }

    LiveBody live() {
        checkedIndex();
        return running();
    }

    @Override
    boolean isDropped() {
        return removed && origin != Origin.SPAWNER;
    }

    /** A spawned copy is no body of the scene, so nothing there can point to it. */
    void refuseCopy() {
        if (origin == Origin.COPY) {
            throw new IllegalStateException("This \"" + name()
                    + "\" is a spawned copy, which takes no links and no settings. Use a body that was added.");
        }
    }

    int checkedParticle(int particle, int count) {
        if (particle < 0 || particle >= count) {
            throw new IndexOutOfBoundsException(
                    '"' + name() + "\" has particles 0 to " + (count - 1) + ", and no " + particle + ".");
        }
        return particle;
    }

    private LiveBody running() {
        return home().world.islands().roster().bodies().get(index);
    }

    /** With the index that its obstacle has among the game's. */
    private Particle repinned(Particle pin) {
        Integer was = pin.pinnedTo();
        int now = was == null ? -1 : game.obstacles().indexOf(home().obstacles.get(was));
        return pin.withPinnedTo(now < 0 ? null : now);
    }

    private Steering steering() {
        Steering steering = live().steering;
        world().noteSteering();
        return steering;
    }

    private List<Handle> touchingAbove(double leastSupport) {
        checkedIndex();
        List<Handle> others = new ArrayList<>();
        for (Touch touch : game.world.director().touchesOf(id)) {
            boolean first = touch.between().get(0).id() == id;
            if ((first ? touch.support().ofBody() : touch.support().ofOther()) > leastSupport) {
                others.add(game.report.handleOf(touch.between().get(first ? 1 : 0)));
            }
        }
        return others.stream().filter(Handle::exists).toList();
    }

    private String path() {
        refuseCopy();
        return "bodies[" + checkedIndex() + "]";
    }
}
