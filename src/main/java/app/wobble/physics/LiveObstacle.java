package app.wobble.physics;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Collider;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Shape;
import app.wobble.scene.Sway;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An obstacle laid out as immovable particles, which its spin and sway carry along. */
final class LiveObstacle {
    final Obstacle design;
    final Collider collider;

    private final Particles particles;
    private final Vec2 pivot;

    /** Radians turned and cycles swayed. They advance step by step, so that a change of speed makes nothing jump. */
    private double angle;

    private double cycles;

    LiveObstacle(Obstacle design, Particles particles, int first, @Nullable LiveObstacle before) {
        this.design = design;
        this.particles = particles;
        pivot = design.shape().pivot();
        angle = before == null ? 0 : before.angle;
        cycles = before == null ? 0 : before.cycles;
        List<Vec2> points = design.shape().points();
        double radius = design.shape() instanceof Shape.Circle circle ? circle.radius() : 0;
        Placement placement = placement();
        for (int i = first; i < first + points.size(); i++) {
            Vec2 point = points.get(i - first);
            particles.place(i, placement.apply(point), Vec2.ZERO);
            particles.restX[i] = point.x();
            particles.restY[i] = point.y();
            particles.radius[i] = radius;
            particles.mass[i] = 1;
            particles.piece[i] = first;
            particles.friction[i] = Objects.requireNonNullElse(design.friction(), Particles.INHERIT);
            particles.bounce[i] = Objects.requireNonNullElse(design.bounce(), Particles.INHERIT);
        }
        collider = new Collider(first, first + points.size(), true, patches(design.shape(), particles, first));
        collider.bounce = particles.bounce[first];
        collider.rimSpeed = Particles.limited(design.spin() * radius);
        collider.driven = design.spin() != 0 || design.sway() != null;
        collider.asleep = !collider.driven;
    }

    Placement placement() {
        Sway sway = design.sway();
        return new Placement(
                pivot, sway == null ? pivot : pivot.plus(sway.offset().times(swing())), angle);
    }

    /** Gives each corner the velocity that takes it to its place one substep on. */
    void steer(double h) {
        Sway sway = design.sway();
        angle += Particles.limited(design.spin()) * h;
        cycles = sway == null ? 0 : (cycles + Particles.limited(h / sway.period())) % 1;
        double swing = swing();
        double centerX = pivot.x() + (sway == null ? 0 : swing * sway.offset().x());
        double centerY = pivot.y() + (sway == null ? 0 : swing * sway.offset().y());
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        for (int i = collider.first; i < collider.end; i++) {
            double dx = particles.restX[i] - pivot.x();
            double dy = particles.restY[i] - pivot.y();
            particles.vx[i] = Particles.limited((centerX + cos * dx - sin * dy - particles.x[i]) / h);
            particles.vy[i] = Particles.limited((centerY + sin * dx + cos * dy - particles.y[i]) / h);
        }
    }

    private double swing() {
        Sway sway = design.sway();
        return sway == null ? 0 : StrictMath.sin(Numbers.TAU * (sway.phase() % 1 + cycles));
    }

    private static List<Patch> patches(Shape shape, Particles particles, int first) {
        int count = shape.points().size();
        if (shape instanceof Shape.Circle) {
            return List.of();
        }
        double area = shape instanceof Shape.Polygon ? Polygons.signedArea(Polygons.flatten(shape.points())) : 0;
        if (area == 0) {
            return List.of(Patch.strands(
                    particles,
                    IntStream.range(first, first + count - 1)
                            .flatMap(i -> IntStream.of(i, i + 1))
                            .toArray()));
        }
        int[] loop = IntStream.range(0, count)
                .map(i -> first + (area > 0 ? i : count - 1 - i))
                .toArray();
        return List.of(Patch.loops(particles, loop, List.of(loop)));
    }
}
