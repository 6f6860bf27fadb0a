package app.wobble.physics.contact;

import app.wobble.geometry.Numbers;
import app.wobble.physics.core.Particles;
import app.wobble.scene.Walls;

/** Measures contacts: where each touches, in which direction, and across what gap. */
final class Gauge {
    private static final double[] WALL_NORMAL_X = {1, -1, 0, 0};
    private static final double[] WALL_NORMAL_Y = {0, 0, 1, -1};

    private final Space space;
    private final Particles particles;

    /** Each wall's place, measured along its normal. */
    private final double[] wallOffsets;

    Gauge(Space space, Walls walls) {
        this.space = space;
        particles = space.particles;
        wallOffsets = new double[] {walls.left(), -walls.right(), walls.bottom(), -walls.top()};
    }

    /** m from a particle's surface to a wall, numbered left, right, bottom, top. */
    double wallGap(int particle, int wall) {
        return particles.x[particle] * WALL_NORMAL_X[wall]
                + particles.y[particle] * WALL_NORMAL_Y[wall]
                - wallOffsets[wall]
                - particles.radius[particle];
    }

    /** The last resort in a violent substep: whatever would end up further beyond a wall is held back. */
    void confine(double h) {
        for (int i = 0; i < space.ground; i++) {
            for (int wall = 0; wall < 4 && particles.inverseMass[i] > 0; wall++) {
                double move = (h * particles.vx[i] + particles.shiftX[i]) * WALL_NORMAL_X[wall]
                        + (h * particles.vy[i] + particles.shiftY[i]) * WALL_NORMAL_Y[wall];
                double beyond = -move - Math.max(0, wallGap(i, wall));
                if (beyond > 0) {
                    particles.shiftX[i] += beyond * WALL_NORMAL_X[wall];
                    particles.shiftY[i] += beyond * WALL_NORMAL_Y[wall];
                }
            }
        }
    }

    /** Sets what stays the same until the next search. */
    void describe(ContactList list) {
        for (int i = 0; i < list.count; i++) {
            double own = particles.friction[list.p[i]];
            double other = particles.friction[list.a[i]];
            list.friction[i] = own < 0 ? other : other < 0 || own == other ? own : Math.sqrt(own) * Math.sqrt(other);
            list.slip[i] = space.colliderOf(list.p[i]).rimSpeed + space.colliderOf(list.a[i]).rimSpeed;
            list.along[i] = 0;
            list.mass[i] = 1 / (particles.inverseMass[list.p[i]] + particles.inverseMass[list.a[i]]);
            list.thickness[i] = space.thickness[list.p[i]] + space.thickness[list.a[i]];
        }
    }

    /** Measures every contact with something awake, and lists those that are in play. */
    void measure(ContactList list, double h) {
        int live = 0;
        for (int i = 0; i < list.count; i++) {
            int p = list.p[i];
            int a = list.a[i];
            list.bounced[i] = false;
            if (space.colliderOf(p).asleep && space.colliderOf(a).asleep) {
                continue;
            }
            byte kind = list.kind[i];
            if (kind == ContactList.POINT) {
                measureRound(list, i, particles.x[p] - particles.x[a], particles.y[p] - particles.y[a], h);
            } else if (kind >= ContactList.WALL) {
                list.nx[i] = WALL_NORMAL_X[kind - ContactList.WALL];
                list.ny[i] = WALL_NORMAL_Y[kind - ContactList.WALL];
                list.gap[i] = wallGap(p, kind - ContactList.WALL);
            } else if (!measureEdge(list, i, h)) {
                list.normalImpulse[i] = 0;
                list.frictionImpulse[i] = 0;
                continue;
            }
            list.live[live++] = i;
        }
        list.liveCount = live;
    }

    /** Says whether the edge faces the particle. */
    private boolean measureEdge(ContactList list, int i, double h) {
        int p = list.p[i];
        int a = list.a[i];
        int b = list.b[i];
        double edgeX = particles.x[b] - particles.x[a];
        double edgeY = particles.y[b] - particles.y[a];
        double dx = particles.x[p] - particles.x[a];
        double dy = particles.y[p] - particles.y[a];
        double squared = edgeX * edgeX + edgeY * edgeY;
        double share = (dx * edgeX + dy * edgeY) / squared;
        boolean inFront = dx * edgeY >= dy * edgeX;
        boolean beside = share > 0 && share < 1;
        boolean face = list.kind[i] == ContactList.FACE;
        // Beside an edge a particle keeps its side, whatever happened. Past the ends it may come round.
        if (face ? inFront || (!beside && list.side[i] != ContactList.INSIDE) : !beside) {
            list.side[i] = inFront ? ContactList.FRONT : ContactList.BACK;
        }
        if (face && list.side[i] == ContactList.BACK) {
            return false;
        }
        share = Numbers.clamp(share, 0, 1);
        double[] inverseMass = particles.inverseMass;
        double mobility = inverseMass[p] + (1 - share) * (1 - share) * inverseMass[a] + share * share * inverseMass[b];
        list.along[i] = share;
        // The floor stops a push next to a pin from flinging the edge's other end.
        list.mass[i] = 1 / Math.max(mobility, 0.1 * (inverseMass[a] + inverseMass[b]));
        list.thickness[i] = space.thickness[p] + space.thickness[a] + share * (space.thickness[b] - space.thickness[a]);
        if (beside || (list.side[i] == ContactList.INSIDE && squared > 0)) {
            double perMetre = (list.side[i] == ContactList.BACK ? -1 : 1) / Math.sqrt(squared);
            list.nx[i] = edgeY * perMetre;
            list.ny[i] = -edgeX * perMetre;
            list.gap[i] = dx * list.nx[i] + dy * list.ny[i] - list.thickness[i];
        } else {
            measureRound(list, i, dx - share * edgeX, dy - share * edgeY, h);
        }
        return true;
    }

    private void measureRound(ContactList list, int i, double dx, double dy, double h) {
        double distance = Math.sqrt(dx * dx + dy * dy);
        double inverse = distance > 0 ? 1 / distance : 0;
        // Two things at one place part along a slant, so that a stack of them topples.
        double nx = distance > 0 ? dx * inverse : 0.6;
        double ny = distance > 0 ? dy * inverse : 0.8;
        list.nx[i] = nx;
        list.ny[i] = ny;
        // A round surface falls away from what slides past it. Without this, each joint in a skin is a bump.
        double slide = h * (list.across(i, particles.vy) * nx - list.across(i, particles.vx) * ny);
        double fallingAway = slide * slide * inverse / 2;
        list.gap[i] = distance
                - list.thickness[i]
                + (fallingAway < list.thickness[i] / 2 ? fallingAway : list.thickness[i] / 2);
    }
}
