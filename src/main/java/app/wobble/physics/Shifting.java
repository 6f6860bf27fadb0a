package app.wobble.physics;

import app.wobble.geometry.Linear;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.state.Particles;
import app.wobble.scene.Particle;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Carries running particles along with an edit that moves, turns or stretches them. */
final class Shifting {
    private Shifting() {}

    static void apply(Layout layout, Set<Long> particleIds, Vec2 offset, Linear warp) {
        Particles particles = layout.particles;
        int[] moved = Arrays.stream(layout.bodies)
                .flatMapToInt(body -> indices(body, particleIds))
                .toArray();
        if (moved.length == 0) {
            return;
        }
        Vec2 middle =
                Polygons.mean(Arrays.stream(moved).mapToObj(particles::position).toList());
        for (int i : moved) {
            Vec2 arm = particles.position(i).minus(middle);
            Vec2 move = warp.apply(arm).minus(arm).plus(offset);
            Vec2 velocity = warp.steer(new Vec2(particles.vx[i], particles.vy[i]));
            particles.x[i] += move.x();
            particles.y[i] += move.y();
            particles.vx[i] = velocity.x();
            particles.vy[i] = velocity.y();
        }
    }

    private static IntStream indices(LiveBody body, Set<Long> particleIds) {
        int[] origins = body.state.topology().origins();
        List<Particle> designs = body.state.design().particles();
        return IntStream.range(0, origins.length)
                .filter(i -> particleIds.contains(designs.get(origins[i]).id()))
                .map(i -> body.collider.first + i);
    }
}
