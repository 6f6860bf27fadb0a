package app.wobble.physics.body;

import app.wobble.geometry.Linear;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Particles;
import app.wobble.scene.Particle;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Carries running particles along with an edit that moves, turns or stretches them. */
public final class Shifting {
    private Shifting() {}

    public static void apply(Roster roster, Set<Long> particleIds, Vec2 offset, Linear warp) {
        List<Vec2> places = roster.bodies().stream()
                .flatMap(body -> indices(body, particleIds).mapToObj(body.range.particles::position))
                .toList();
        if (places.isEmpty()) {
            return;
        }
        Vec2 middle = Polygons.mean(places);
        for (LiveBody body : roster.bodies()) {
            Particles particles = body.range.particles;
            int[] moved = indices(body, particleIds).toArray();
            for (int i : moved) {
                Vec2 arm = particles.position(i).minus(middle);
                Vec2 move = warp.apply(arm).minus(arm).plus(offset);
                Vec2 velocity = warp.steer(new Vec2(particles.vx[i], particles.vy[i]));
                particles.x[i] += move.x();
                particles.y[i] += move.y();
                particles.vx[i] = velocity.x();
                particles.vy[i] = velocity.y();
            }
            if (moved.length > 0) {
                body.displace();
            }
        }
    }

    private static IntStream indices(LiveBody body, Set<Long> particleIds) {
        List<Particle> designs = body.design().particles();
        return IntStream.range(0, body.range.count)
                .filter(i ->
                        particleIds.contains(designs.get(body.fabric.origin(i)).id()))
                .map(i -> body.range.first + i);
    }
}
