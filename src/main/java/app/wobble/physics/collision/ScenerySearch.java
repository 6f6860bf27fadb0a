package app.wobble.physics.collision;

import app.wobble.geometry.IntList;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Walls;
import org.jspecify.annotations.Nullable;

/** The broad phase against walls and obstacles. */
final class ScenerySearch {
    /** With no more obstacles than this near a body, trying them all is faster than asking the tree again. */
    private static final int FEW = 8;

    private final Space space;
    private final Particles particles;
    private final Margins margins;
    private final SceneryContacts contacts;
    private final Bounds box = new Bounds();
    private final Bounds around = new Bounds();
    private final Bounds local = new Bounds();
    private final IntList nearBody = new IntList();
    private final IntList nearParticle = new IntList();
    private final IntList edges = new IntList();
    private final Pose pose = new Pose();
    private @Nullable LiveObstacle posed;
    private Scenery scenery = Scenery.NONE;

    ScenerySearch(Space space, Margins margins, SceneryContacts contacts) {
        this.space = space;
        this.margins = margins;
        this.contacts = contacts;
        particles = space.particles;
    }

    void run(Scenery now, Substep step) {
        scenery = now;
        contacts.beginSearch();

        posed = null;
        for (Collider collider : space.colliders) {
            box.clear();
            for (int p = collider.range.first; p < collider.range.end(); p++) {
                box.include(particles.x[p], particles.y[p], margins.reach[p]);
            }
            searchWalls(collider.range, step.settings.walls());
            scenery.find(box, nearBody);
            if (nearBody.size() > 0) {
                searchParticles(collider, step);
                searchCorners(collider, step);
            }
        }
        contacts.endSearch();
    }

    private void searchWalls(ParticleRange range, Walls walls) {
        searchWall(range, walls, 0, box.left < walls.left());
        searchWall(range, walls, 1, box.right > walls.right());
        searchWall(range, walls, 2, box.bottom < walls.bottom());
        searchWall(range, walls, 3, box.top > walls.top());
    }

    private void searchWall(ParticleRange range, Walls walls, int wall, boolean reached) {
        for (int p = range.first; reached && p < range.end(); p++) {
            if (SceneryContacts.gapToWall(particles, p, walls, wall) < margins.travel(p)
                    && particles.inverseMass[p] > 0) {
                contacts.offer(p, space.ground, space.ground, Contact.WALL, Contact.FRONT, null, wall);
            }
        }
    }

    private void searchParticles(Collider collider, Substep step) {
        around.clear();
        for (int k = 0; k < nearBody.size(); k++) {
            around.include(scenery.sweep(nearBody.get(k)));
        }
        for (int p = collider.range.first; p < collider.range.end(); p++) {
            if (around.hits(particles.x[p], particles.y[p], margins.reach[p]) == 0) {
                continue;
            }
            box.around(particles.x[p], particles.y[p], margins.reach[p]);
            IntList near = nearBody;
            if (near.size() > FEW) {
                near = nearParticle;
                scenery.find(box, near);
            }
            for (int k = 0; k < near.size() && particles.inverseMass[p] > 0; k++) {
                LiveObstacle obstacle = scenery.obstacle(near.get(k));
                if (scenery.sweep(near.get(k)).overlaps(box)
                        && (space.patchOf[p] < 0 || !collider.isLeaving(space.patches[space.patchOf[p]], obstacle))) {
                    searchParticle(p, place(obstacle, step));
                }
            }
        }
    }

    private void searchParticle(int p, LiveObstacle obstacle) {
        double x = pose.designX(particles.x[p], particles.y[p]);
        double y = pose.designY(particles.x[p], particles.y[p]);
        if (obstacle.shape.contains(x, y, local, edges)) {
            space.colliderOf(p).intruding = true;
            contacts.offer(p, space.ground, space.ground, Contact.FACE, Contact.INSIDE, obstacle, exit(obstacle, x, y));
            return;
        }
        double reach = margins.reach[p] + obstacle.travel();
        local.around(x, y, reach);
        edges.clear();
        obstacle.shape.edges.find(local, edges);
        reach += obstacle.shape.radius;
        for (int k = 0; k < edges.size(); k++) {
            int edge = edges.get(k);
            if (!obstacle.seams.isCovered(edge) && obstacle.shape.distanceSquared(edge, x, y) < reach * reach) {
                byte kind = obstacle.shape.closed ? Contact.FACE : Contact.STRAND;
                contacts.offer(p, space.ground, space.ground, kind, Contact.UNSEEN, obstacle, edge);
            }
        }
    }

    /** The nearest edge that leads into the open, or else the nearest of all. */
    private static int exit(LiveObstacle obstacle, double x, double y) {
        int nearest = 0;
        for (int edge = 1; edge < obstacle.shape.edgeCount(); edge++) {
            boolean covered = obstacle.seams.isCovered(edge);
            boolean nearer = obstacle.shape.distanceSquared(edge, x, y) < obstacle.shape.distanceSquared(nearest, x, y);
            nearest = (covered == obstacle.seams.isCovered(nearest) ? nearer : !covered) ? edge : nearest;
        }
        return nearest;
    }

    private void searchCorners(Collider collider, Substep step) {
        for (Patch patch : collider.patches) {
            for (int k = 0; k < nearBody.size(); k++) {
                LiveObstacle obstacle = scenery.obstacle(nearBody.get(k));
                if (!collider.isLeaving(patch, obstacle)) {
                    searchCorners(patch, place(obstacle, step));
                }
            }
        }
    }

    private void searchCorners(Patch patch, LiveObstacle obstacle) {
        local.clear();
        for (int k = 0; k < patch.memberCount(); k++) {
            int p = patch.member(k);
            local.include(
                    pose.designX(particles.x[p], particles.y[p]),
                    pose.designY(particles.x[p], particles.y[p]),
                    margins.reach[p] + obstacle.travel());
        }
        edges.clear();
        obstacle.shape.edges.find(local, edges);
        for (int k = 0; k < edges.size(); k++) {
            int edge = edges.get(k);
            searchCorner(patch, obstacle, edge);
            if (obstacle.shape.next(edge) == obstacle.shape.edgeCount()) {
                searchCorner(patch, obstacle, obstacle.shape.next(edge));
            }
        }
    }

    private void searchCorner(Patch patch, LiveObstacle obstacle, int corner) {
        if (!obstacle.seams.isExposed(corner)
                || local.hits(obstacle.shape.x[corner], obstacle.shape.y[corner], obstacle.shape.radius) == 0) {
            return;
        }
        double x = pose.x(obstacle.shape.x[corner], obstacle.shape.y[corner]);
        double y = pose.y(obstacle.shape.x[corner], obstacle.shape.y[corner]);
        if (patch.encloses(x, y)) {
            space.colliderOf(patch).intruding |=
                    offerCorner(patch, patch.nearestEdge(x, y), Contact.INSIDE, obstacle, corner);
            return;
        }
        for (int edge = 0; edge < patch.edgeCount(); edge++) {
            double reach = Math.max(margins.reach[patch.from(edge)], margins.reach[patch.to(edge)])
                    + obstacle.shape.radius
                    + obstacle.travel();
            if (patch.distanceSquared(edge, x, y) < reach * reach) {
                offerCorner(patch, edge, Contact.UNSEEN, obstacle, corner);
            }
        }
    }

    private boolean offerCorner(Patch patch, int edge, byte side, LiveObstacle obstacle, int corner) {
        int a = patch.from(edge);
        int b = patch.to(edge);
        Riders riders = space.colliderOf(patch).riders;
        boolean movable = particles.inverseMass[a] + particles.inverseMass[b] > 0
                && (riders == null || !(riders.isOn(a, obstacle, scenery) || riders.isOn(b, obstacle, scenery)));
        if (movable) {
            contacts.offer(space.ground, a, b, patch.closed ? Contact.FACE : Contact.STRAND, side, obstacle, corner);
        }
        return movable;
    }

    private LiveObstacle place(LiveObstacle obstacle, Substep step) {
        if (obstacle != posed) {
            pose.place(obstacle, step.elapsed, 0);
            posed = obstacle;
        }
        return obstacle;
    }
}
