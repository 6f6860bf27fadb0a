package app.wobble.physics.body;

import app.wobble.geometry.Vec2;
import app.wobble.physics.forces.Force;
import app.wobble.physics.forces.Push;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A running body as one whole, for a program to read, place and push between two frames. Units are SI. */
public final class Steering {
    private final LiveBody body;

    /** The forces for the coming frame. */
    private final List<Push.Load> loads = new ArrayList<>(0);

    Steering(LiveBody body) {
        this.body = body;
    }

    /** Its centre of mass. */
    public Vec2 center() {
        ParticleRange range = body.range;
        return new Vec2(range.mean(range.particles.x), range.mean(range.particles.y));
    }

    public Vec2 velocity() {
        ParticleRange range = body.range;
        Particles particles = range.particles;
        return new Vec2(
                range.mean(particles.vx) + range.mean(particles.leadX),
                range.mean(particles.vy) + range.mean(particles.leadY));
    }

    /** Moves it, pins and all, and keeps its shape and its motion. */
    public void setCenter(Vec2 place) {
        Particles particles = body.range.particles;
        Vec2 move = place.minus(center());
        for (int i = body.range.first; i < body.range.end(); i++) {
            particles.x[i] += move.x();
            particles.y[i] += move.y();
        }
        body.displace();
        stir();
    }

    /** Turns it about its centre of mass, or about its pin if it has just one. Its wobble turns with it. */
    public void setAngle(double angle) {
        ParticleRange range = body.range;
        Particles particles = range.particles;
        int[] pins =
                IntStream.range(0, range.count).filter(i -> !range.isFree(i)).toArray();
        Vec2 pivot = pins.length == 1 ? range.position(pins[0]) : center();
        Vec2 drift = pins.length > 0 ? Vec2.ZERO : velocity();
        double turn = angle - body.orientation.angle();
        for (int i = range.first; i < range.end(); i++) {
            particles.place(
                    i,
                    particles.position(i).minus(pivot).rotated(turn).plus(pivot),
                    particles.velocity(i).minus(drift).rotated(turn).plus(drift));
        }
        body.lag = 0;
        body.displace();
        body.orientation.countAs(angle);
        stir();
    }

    public void setVelocity(Vec2 velocity) {
        applyImpulse(new Push.Load(velocity.minus(velocity()).times(body.mass), null, 0));
    }

    public void setSpin(double spin) {
        body.orientation.measure();
        double ease = body.orientation.inverseInertia();
        applyImpulse(new Push.Load(Vec2.ZERO, null, ease > 0 ? (spin - body.orientation.levelSpin()) / ease : 0));
    }

    public void applyImpulse(Push.Load impulse) {
        pushOf(impulse).strike();
        if (body.collider.rigid != null) {
            body.collider.rigid.carry();
        }
        body.measure();
        credit(impulse.amount());
    }

    /** It acts throughout the coming frame. */
    public void applyForce(Push.Load force) {
        loads.add(force);
        credit(force.amount().times(1.0 / Frame.PER_SECOND));
    }

    boolean hasForces() {
        return !loads.isEmpty();
    }

    /** Hands over the forces for the frame that begins. */
    void drainTo(List<Force> forces) {
        loads.forEach(load -> forces.add(pushOf(load)));
        loads.clear();
    }

    void succeed(Steering before) {
        loads.addAll(before.loads);
    }

    void transfer(Snapshot snapshot) {
        snapshot.members(loads);
    }

    private Push pushOf(Push.Load load) {
        return new Push(load, body.range, body.orientation, body.collider.size);
    }

    private void credit(Vec2 impulse) {
        body.collider.thrown = body.collider.thrown.plus(impulse.times(1 / body.mass));
        stir();
    }

    private void stir() {
        body.changed = true;
        body.stillness.forget();
    }
}
