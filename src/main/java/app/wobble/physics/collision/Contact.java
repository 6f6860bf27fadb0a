package app.wobble.physics.collision;

import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Particles;
import org.jspecify.annotations.Nullable;

/**
 * Two things that touch, or nearly do: a particle {@code p} and a point on the edge from {@code a} to {@code b}. Those
 * two are equal for a disc. The ground particle stands for a wall or an obstacle, on either side. The normal points
 * toward {@code p}, and the tangent is a quarter turn counter-clockwise from it. Contacts are pooled and reused.
 */
public final class Contact {
    public static final byte DISC = 0;

    /** An edge of a closed skin or obstacle, which is solid from the outside only. */
    public static final byte FACE = 1;

    /** An edge of an open one, which is solid from both sides. */
    public static final byte STRAND = 2;

    public static final byte WALL = 3;

    /** Sides of an edge that a particle is held on. One that has crossed the edge is pushed back to its side. */
    static final byte FRONT = 1;

    static final byte BACK = -1;

    /** Within a closed skin, and on its way out through this edge. */
    static final byte INSIDE = 2;

    /** It will take the side that it is first measured on. */
    static final byte UNSEEN = 0;

    /** Roughly what one takes. */
    static final int BYTES = 200;

    public int p;
    public int a;
    public int b;
    public byte kind;

    /** Whether it carried no impulse when this substep began. */
    public boolean wasFree;

    /** Whether the two move fast enough for a blow in this substep. */
    public boolean mayHit;

    public double nx;
    public double ny;

    /** m between the surfaces; negative when they overlap, and infinite when they cannot meet. */
    public double gap;

    /** kg felt by an impulse along the normal, and along the tangent. */
    public double mass;

    public double tangentMass;
    public double friction;

    /** N·s over a substep. They are kept from one to the next: warm starting is what lets a pile stand still. */
    public double normalImpulse;

    public double frictionImpulse;

    /** The running mean of the normal impulse. */
    public double meanImpulse;

    /** The normal impulse that the latest substep started from. */
    public double warmImpulse;

    /** N·s with which it bounced in this substep. */
    public double blow;

    /** m/s of an obstacle's surface along the normal and the tangent, counted as the motion of {@code p} is. */
    public double surfaceSpeed;

    public double slip;

    /** m between the centres when the surfaces touch. */
    public double thickness;

    /** From 0 at a to 1 at b. */
    public double along;

    /**
     * Friction acts at the centre of {@code p}, off the edge, so it also turns the edge. This is the impulse on a, and
     * less that on b, for each unit along the tangent. Without it angular momentum would be lost.
     */
    public double leverX;

    public double leverY;

    /** m of overlap that two strands were placed with. They keep it until they part by themselves. */
    double placedOverlap;

    byte side;

    /** Whether the broad phase at hand has found it. */
    boolean found;

    /** The wall, or the obstacle's edge or corner. */
    int feature;

    @Nullable
    LiveObstacle obstacle;

    @Nullable
    BodyPair pair;

    /** 1 if {@code p} is on the body that the pair belongs to, and -1 if the edge is. */
    int pairSense;

    /** Present while a side of it is rigid. The narrow phase sets it. */
    public @Nullable Levers levers;

    /** Whether friction holds it fast. */
    public boolean grips() {
        return Math.abs(frictionImpulse) < friction * normalImpulse;
    }

    public boolean isTouching() {
        return normalImpulse + blow > 0;
    }

    /** The value at {@code p} less that at the point of the edge, for one component of a vector. */
    public double across(double[] values) {
        double atA = values[a];
        return values[p] - atA - along * (values[b] - atA);
    }

    /** m/s at which the surfaces part. */
    public double partingSpeed(Particles particles) {
        return alongNormal(particles.vx, particles.vy) - surfaceSpeed;
    }

    /** The rate at which some velocities or shifts part the two. */
    public double alongNormal(double[] x, double[] y) {
        return levers != null ? levers.alongNormal(x, y) : across(x) * nx + across(y) * ny;
    }

    /** m/s at which the surfaces slide. */
    public double slidingSpeed(Particles particles) {
        double[] vx = particles.vx;
        double[] vy = particles.vy;
        return (levers != null
                        ? levers.alongTangent(vx, vy)
                        : across(vy) * nx - across(vx) * ny + leverX * (vx[a] - vx[b]) + leverY * (vy[a] - vy[b]))
                - slip;
    }

    /** m/s² at which gravity and the gathered forces part the two. */
    public double partingAcceleration(Particles particles, Vec2 gravity) {
        return levers != null
                ? levers.partingAcceleration(particles, gravity)
                : accelerationAcross(particles, gravity, p, a, b);
    }

    double accelerationAcross(Particles particles, Vec2 gravity, int particle, int from, int to) {
        return acceleration(particles, gravity, particle)
                - (1 - along) * acceleration(particles, gravity, from)
                - along * acceleration(particles, gravity, to);
    }

    private double acceleration(Particles particles, Vec2 gravity, int i) {
        double inverseMass = particles.inverseMass[i];
        return inverseMass == 0
                ? 0
                : (gravity.x() + inverseMass * particles.forceX[i]) * nx
                        + (gravity.y() + inverseMass * particles.forceY[i]) * ny;
    }

    /** Adds to a pair of per-particle arrays what an impulse along the normal does to each of its particles. */
    public void push(double normal, double[] inverseMass, double[] toX, double[] toY) {
        if (levers != null) {
            levers.push(normal, 0, inverseMass, toX, toY);
            return;
        }
        toX[p] += inverseMass[p] * normal * nx;
        toY[p] += inverseMass[p] * normal * ny;
        toX[a] -= (1 - along) * inverseMass[a] * normal * nx;
        toY[a] -= (1 - along) * inverseMass[a] * normal * ny;
        toX[b] -= along * inverseMass[b] * normal * nx;
        toY[b] -= along * inverseMass[b] * normal * ny;
    }

    /** The larger bounce of the two things. */
    public double bounce(Particles particles) {
        Double own = obstacle == null ? null : obstacle.design.bounce();
        return Math.max(Math.max(particles.bounce[p], particles.bounce[a]), own == null ? 0 : own);
    }

    public void scaleImpulses(double factor) {
        normalImpulse *= factor;
        frictionImpulse *= factor;
        meanImpulse *= factor;
        warmImpulse *= factor;
    }

    /** Where the surfaces meet. */
    double pointX(Space space) {
        return pointOf(space, space.particles.x, nx);
    }

    double pointY(Space space) {
        return pointOf(space, space.particles.y, ny);
    }

    private double pointOf(Space space, double[] place, double normal) {
        double[] radius = space.particles.radius;
        return p == space.ground
                ? place[a] + along * (place[b] - place[a]) + normal * radius[a]
                : place[p] - normal * radius[p];
    }

    /** Makes it a new contact between these things. */
    void begin(int particle, int from, int to, byte ofKind, byte onSide) {
        p = particle;
        a = from;
        b = to;
        kind = ofKind;
        side = onSide;
        found = true;
        feature = 0;
        obstacle = null;
        pair = null;
        levers = null;
        along = 0;
        leverX = 0;
        leverY = 0;
        surfaceSpeed = 0;
        slip = 0;
        placedOverlap = 0;
        blow = 0;
        wasFree = true;
        mayHit = true;
        release();
    }

    /** Lets go, as the two cannot meet in this substep. */
    void release() {
        gap = Double.POSITIVE_INFINITY;
        normalImpulse = 0;
        frictionImpulse = 0;
        meanImpulse = 0;
        warmImpulse = 0;
    }

    Contact copy(Contact other) {
        p = other.p;
        a = other.a;
        b = other.b;
        kind = other.kind;
        wasFree = other.wasFree;
        mayHit = other.mayHit;
        nx = other.nx;
        ny = other.ny;
        gap = other.gap;
        mass = other.mass;
        tangentMass = other.tangentMass;
        friction = other.friction;
        normalImpulse = other.normalImpulse;
        frictionImpulse = other.frictionImpulse;
        meanImpulse = other.meanImpulse;
        warmImpulse = other.warmImpulse;
        blow = other.blow;
        surfaceSpeed = other.surfaceSpeed;
        slip = other.slip;
        thickness = other.thickness;
        along = other.along;
        leverX = other.leverX;
        leverY = other.leverY;
        placedOverlap = other.placedOverlap;
        side = other.side;
        found = other.found;
        feature = other.feature;
        obstacle = other.obstacle;
        pair = other.pair;
        pairSense = other.pairSense;
        levers = null;
        return this;
    }
}
