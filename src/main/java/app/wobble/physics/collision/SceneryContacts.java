package app.wobble.physics.collision;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.spatial.Seams;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Walls;
import org.jspecify.annotations.Nullable;

/**
 * An island's contacts with walls and obstacles: a particle against a wall or an obstacle's edge, or an obstacle's
 * corner against an edge of a skin.
 */
final class SceneryContacts extends ContactList {
    /** The walls are numbered left, right, bottom, top. */
    private static final double[] NORMAL_X = {1, -1, 0, 0};

    private static final double[] NORMAL_Y = {0, 0, 1, -1};

    /** A little more than the widest gap that still counts as a seam, so that nothing drops through one. */
    private static final double OVERHANG = 10 * Seams.TOLERANCE;

    private final Pose pose = new Pose();
    private @Nullable LiveObstacle posed;

    SceneryContacts(Space space) {
        super(space);
    }

    /** m from a particle's surface to a wall. One that is absent lies infinitely far off. */
    static double gapToWall(Particles particles, int p, Walls walls, int wall) {
        double centre = switch (wall) {
            case 0 -> particles.x[p] - walls.left();
            case 1 -> walls.right() - particles.x[p];
            case 2 -> particles.y[p] - walls.bottom();
            default -> walls.top() - particles.y[p];
        };
        return centre - particles.radius[p];
    }

    /** The side walls that something pushes on: 1 for the left, plus 2 for the right. */
    int sideWallsTouched() {
        int touched = 0;
        for (int i = 0; i < count; i++) {
            Contact contact = contacts[i];
            touched |= contact.kind == Contact.WALL && contact.isTouching() ? (1 << contact.feature) & 3 : 0;
        }
        return touched;
    }

    /** Takes what the broad phase has found. */
    void offer(int p, int a, int b, byte kind, byte side, @Nullable LiveObstacle obstacle, int feature) {
        if (!confirm(p, a, b, side, obstacle, feature)) {
            Contact contact = add();
            contact.begin(p, a, b, kind, side);
            contact.obstacle = obstacle;
            contact.feature = feature;
            describe(contact);
            contact.pair = BodyPair.of(space, contact);
        }
    }

    @Override
    void describe(Contact contact) {
        int particle = contact.p == space.ground ? contact.a : contact.p;
        describeFriction(contact);
        contact.thickness =
                particles.thickness[particle] + (contact.obstacle == null ? 0 : contact.obstacle.shape.radius);
        contact.mass = particles.mass[particle];
        contact.tangentMass = contact.mass;
    }

    @Override
    void measureGaps(Substep step) {
        posed = null;
        for (int i = 0; i < count; i++) {
            Contact contact = contacts[i];
            LiveObstacle obstacle = contact.obstacle;
            if (obstacle == null) {
                contact.nx = NORMAL_X[contact.feature];
                contact.ny = NORMAL_Y[contact.feature];
                contact.gap = gapToWall(particles, contact.p, step.settings.walls(), contact.feature);
                continue;
            }
            if (obstacle != posed) {
                pose.place(obstacle, step.elapsed, step.h);
                posed = obstacle;
            }
            if (contact.p == space.ground) {
                measureCorner(contact, obstacle);
            } else {
                measureParticle(contact, obstacle, step.h);
            }
        }
    }

    /** It is worked out in the obstacle's design, where the seams are. */
    private void measureParticle(Contact contact, LiveObstacle obstacle, double h) {
        int from = contact.feature;
        int to = obstacle.shape.next(from);
        double px = pose.designX(particles.x[contact.p], particles.y[contact.p]);
        double py = pose.designY(particles.x[contact.p], particles.y[contact.p]);
        double edgeX = obstacle.shape.x[to] - obstacle.shape.x[from];
        double edgeY = obstacle.shape.y[to] - obstacle.shape.y[from];
        double dx = px - obstacle.shape.x[from];
        double dy = py - obstacle.shape.y[from];
        double share = (dx * edgeX + dy * edgeY) / (edgeX * edgeX + edgeY * edgeY);
        boolean beside = share >= -OVERHANG && share <= 1 + OVERHANG;
        Seams.Beyond touched = Seams.Beyond.PLANE;
        int corner = share > 0 ? to : from;
        if (!NarrowPhase.faces(contact, dx, dy, edgeX, edgeY, beside)) {
            touched = Seams.Beyond.NOTHING;
        } else if (!beside && contact.side != Contact.INSIDE) {
            double sense = corner == from ? 1 : -1;
            touched = obstacle.seams.beyond(
                    corner, px - obstacle.shape.x[corner], py - obstacle.shape.y[corner], sense * edgeX, sense * edgeY);
        }
        switch (touched) {
            case NOTHING -> contact.release();
            case PLANE -> {
                NarrowPhase.measurePlane(contact, dx, dy, edgeX, edgeY);
                pose.turnNormal(contact);
                setSurface(contact, obstacle, px, py, 1);
                if (space.rigidBodyOf(contact.p) != null) {
                    // A rigid body is rubbed at its rim, where a spinning obstacle moves otherwise than at the
                    // particle's centre.
                    contact.slip -= pose.spin * particles.radius[contact.p];
                }
                // The line carried on is solid only for what is clear of it. The rest is not on its way to the edge.
                if (!beside && contact.side != Contact.INSIDE && contact.gap < -contact.thickness / 2) {
                    contact.release();
                }
            }
            case CORNER -> {
                NarrowPhase.measureRound(contact, px - obstacle.shape.x[corner], py - obstacle.shape.y[corner]);
                pose.turnNormal(contact);
                setSurface(contact, obstacle, obstacle.shape.x[corner], obstacle.shape.y[corner], 1);
                allowForCurvature(contact, obstacle, h);
            }
        }
    }

    private void measureCorner(Contact contact, LiveObstacle obstacle) {
        int corner = contact.feature;
        int a = contact.a;
        int b = contact.b;
        double edgeX = particles.x[b] - particles.x[a];
        double edgeY = particles.y[b] - particles.y[a];
        double cornerX = obstacle.shape.x[corner];
        double cornerY = obstacle.shape.y[corner];
        double dx = pose.x(cornerX, cornerY) - particles.x[a];
        double dy = pose.y(cornerX, cornerY) - particles.y[a];
        double share = (dx * edgeX + dy * edgeY) / (edgeX * edgeX + edgeY * edgeY);
        boolean beside = share > 0 && share < 1;
        contact.along = Numbers.clamp(share, 0, 1);
        double[] thickness = particles.thickness;
        contact.thickness = obstacle.shape.radius + thickness[a] + contact.along * (thickness[b] - thickness[a]);
        if (!NarrowPhase.faces(contact, dx, dy, edgeX, edgeY, beside)) {
            contact.release();
        } else if (beside || (contact.side == Contact.INSIDE && (edgeX != 0 || edgeY != 0))) {
            NarrowPhase.measurePlane(contact, dx, dy, edgeX, edgeY);
            NarrowPhase.weigh(contact, particles.inverseMass);
            setSurface(contact, obstacle, cornerX, cornerY, -1);
        } else {
            // Past the ends of the edge, the particle there meets the corner by itself.
            contact.release();
        }
    }

    private void allowForCurvature(Contact contact, LiveObstacle obstacle, double h) {
        if (!contact.grips()) {
            NarrowPhase.allowForCurvature(contact, particles, h);
        }
        contact.slip += Particles.limited(pose.spin * obstacle.shape.radius);
    }

    /** @param sense 1 if the obstacle is the edge of the contact, and -1 if it is the particle */
    private void setSurface(Contact contact, LiveObstacle obstacle, double x, double y, double sense) {
        double vx = sense * pose.velocityX(x, y);
        double vy = sense * pose.velocityY(x, y);
        contact.surfaceSpeed = vx * contact.nx + vy * contact.ny;
        contact.slip = vy * contact.nx - vx * contact.ny;
        contact.slip += sense < 0 ? Particles.limited(pose.spin * obstacle.shape.radius) : 0;
    }
}
