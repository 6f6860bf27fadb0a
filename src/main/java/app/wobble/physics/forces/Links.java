package app.wobble.physics.forces;

import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Particles;
import app.wobble.scene.Link;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The running links that start at one body, and so share its material. */
public final class Links {
    public final Wiring wiring = new Wiring(new Bonds(0), new Bonds(0));

    /** Which particles each link joins, by their ids, and how. */
    private final List<Join> joins;

    private record Join(long a, long b, boolean rigid, double length) {}

    private Links(List<Join> joins) {
        this.joins = joins;
        for (int i = 0; i < joins.size(); i++) {
            (joins.get(i).rigid() ? wiring.sticks.bonds : wiring.springs.bonds)
                    .add(0, 0, joins.get(i).length(), i, 1);
        }
    }

    /**
     * Lays out links of a scene. If they join the same particles as {@code before}, its breaks and dents are kept.
     *
     * @param firstOfBody where each body's particles begin
     */
    public static Links of(Scene scene, List<Link> links, IntUnaryOperator firstOfBody, @Nullable Links before) {
        List<Join> joins = links.stream().map(link -> join(scene, link)).toList();
        Links live = before != null && before.joins.equals(joins) ? before : new Links(joins);
        for (Bonds bonds : live.wiring.tables()) {
            for (int i = 0; i < bonds.count; i++) {
                Link link = links.get(bonds.origin[i]);
                bonds.a[i] =
                        firstOfBody.applyAsInt(link.bodyA()) + link.spring().a();
                bonds.b[i] =
                        firstOfBody.applyAsInt(link.bodyB()) + link.spring().b();
            }
        }
        live.wiring.tune(
                links.stream().map(Link::spring).toList(),
                scene.bodies().get(links.get(0).bodyA()).material(),
                0,
                true);
        return live;
    }

    /** The positions, among the links that it was made from, of those that still hold. */
    public IntStream intact() {
        return wiring.tables().stream().flatMapToInt(bonds -> Arrays.stream(bonds.origin, 0, bonds.count));
    }

    /** Breaks what is overstretched. The world must then be laid out again. */
    public void snap() {
        wiring.tables().forEach(bonds -> bonds.removeIf(wiring.overstretchedIn(bonds)::get));
    }

    /** Cuts along a stroke, and says whether the world must be laid out again. */
    public boolean cut(Particles particles, Vec2 from, Vec2 to) {
        boolean changed = false;
        for (Bonds bonds : wiring.tables()) {
            changed |= bonds.removeIf(wiring.crossed(particles, bonds, from, to));
        }
        return changed;
    }

    private static Join join(Scene scene, Link link) {
        Spring spring = link.spring();
        Particle a = scene.bodies().get(link.bodyA()).particles().get(spring.a());
        Particle b = scene.bodies().get(link.bodyB()).particles().get(spring.b());
        return new Join(
                a.id(),
                b.id(),
                spring.rigid(),
                Objects.requireNonNullElse(spring.length(), a.position().distanceTo(b.position())));
    }
}
