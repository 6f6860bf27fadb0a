package app.wobble.editor.drawing;

import app.wobble.geometry.Placement;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import java.util.List;

/** Carries any point between a body's rest shape and its starting pose, along with the particles near it. */
final class Warp {
    private final List<Vec2> from;
    private final List<Vec2> to;
    private final Placement rigid;

    private Warp(List<Vec2> from, List<Vec2> to) {
        this.from = from;
        this.to = to;
        rigid = Placement.bestFit(from, to);
    }

    static Warp toStart(Body body) {
        return new Warp(
                body.particles().stream().map(Particle::position).toList(),
                body.particles().stream().map(Particle::startOrPosition).toList());
    }

    Warp inverse() {
        return new Warp(to, from);
    }

    /** A new particle of the rest shape, set to start in the pose. */
    Particle posed(Particle particle) {
        return from.equals(to) ? particle : particle.withStart(apply(particle.position()));
    }

    /** The mean of where each particle would carry the point, weighted steeply toward the nearest. */
    Vec2 apply(Vec2 point) {
        if (from.equals(to)) {
            return point;
        }
        Vec2 anchor = Vec2.ZERO;
        Vec2 image = Vec2.ZERO;
        double total = 0;
        for (int i = 0; i < from.size(); i++) {
            Vec2 offset = point.minus(from.get(i));
            double squared = offset.dot(offset) + 1e-18;
            double weight = 1 / (squared * squared);
            anchor = anchor.plus(offset.times(weight));
            image = image.plus(to.get(i).times(weight));
            total += weight;
        }
        return image.plus(anchor.rotated(rigid.angle())).times(1 / total);
    }
}
