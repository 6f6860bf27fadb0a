package app.wobble.physics.recovery;

import app.wobble.geometry.Vec2;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.scene.Walls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Slides a body's pieces that lie beyond a wall back in as wholes. Pushing each particle would squeeze them into a leap. */
public final class WallDepenetration {
    /** 1/s, times the depth beyond the wall. It outruns what the contacts mend, so they have nothing to add. */
    private static final double RATE = 5;

    /** Grains per second, on top of that. */
    private static final double GRAIN_RATE = 12;

    private final ParticleRange range;
    private final List<int[]> pieces;
    private final double grain;

    /** What slides in this frame. */
    private final List<Slide> slides = new ArrayList<>();

    private record Slide(int piece, Vec2 velocity) {}

    public WallDepenetration(ParticleRange range, List<int[]> pieces, double grain) {
        this.range = range;
        this.pieces = pieces;
        this.grain = grain;
    }

    /**
     * Once a frame.
     *
     * @param body the box around all the pieces
     */
    public void review(Bounds body, Walls walls) {
        slides.clear();
        if (speedX(body, walls) == 0 && speedY(body, walls) == 0) {
            return;
        }
        Particles particles = range.particles;
        Bounds box = new Bounds();
        for (int index = 0; index < pieces.size(); index++) {
            int[] piece = pieces.get(index);
            box.clear();
            for (int i : piece) {
                box.include(
                        particles.x[range.first + i], particles.y[range.first + i], particles.radius[range.first + i]);
            }
            Vec2 velocity = new Vec2(speedX(box, walls), speedY(box, walls));
            if (velocity.length() > 0 && Arrays.stream(piece).allMatch(range::isFree)) {
                slides.add(new Slide(index, velocity));
            }
        }
    }

    boolean isBusy() {
        return !slides.isEmpty();
    }

    public void push(double h) {
        for (int k = 0; k < slides.size(); k++) {
            Slide slide = slides.get(k);
            range.nudge(pieces.get(slide.piece), Vec2.ZERO, slide.velocity.times(h));
        }
    }

    private double speedX(Bounds box, Walls walls) {
        return speed(walls.left() - box.left) - speed(box.right - walls.right());
    }

    private double speedY(Bounds box, Walls walls) {
        return speed(walls.bottom() - box.bottom) - speed(box.top - walls.top());
    }

    private double speed(double depth) {
        return depth > grain ? RATE * depth + GRAIN_RATE * grain : 0;
    }
}
