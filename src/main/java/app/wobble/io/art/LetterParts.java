package app.wobble.io.art;

import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Cell;
import app.wobble.scene.Particle;
import app.wobble.scene.Spring;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Makes one body of the separate parts of a letter, so that a dot stays above its i. */
final class LetterParts {
    /** So many particles on each side of a gap are tied, each to each. */
    private static final int TIED = 4;

    private LetterParts() {}

    /** The result has the first part's material. */
    static Body of(List<Body> parts) {
        return parts.stream().reduce(LetterParts::tied).orElseThrow();
    }

    private static Body tied(Body body, Body part) {
        int offset = body.particles().size();
        List<Particle> particles = new ArrayList<>(body.particles());
        particles.addAll(part.particles());
        List<Cell> cells = new ArrayList<>(body.cells());
        part.cells().forEach(cell -> cells.add(new Cell(cell.a() + offset, cell.b() + offset, cell.c() + offset)));
        List<Spring> springs = new ArrayList<>(body.springs());
        part.springs().forEach(spring -> springs.add(Spring.between(spring.a() + offset, spring.b() + offset)));
        Vec2 middle =
                Polygons.mean(part.particles().stream().map(Particle::position).toList());
        List<Integer> anchors = nearest(body, middle);
        for (int end : nearest(part, body.particles().get(anchors.get(0)).position())) {
            anchors.forEach(anchor -> springs.add(Spring.between(anchor, end + offset)));
        }
        return body.withParticles(particles)
                .withCells(cells)
                .withSprings(springs)
                .withSelfCollide(true);
    }

    private static List<Integer> nearest(Body body, Vec2 point) {
        return IntStream.range(0, body.particles().size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        i -> body.particles().get(i).position().distanceTo(point)))
                .limit(TIED)
                .toList();
    }
}
