package app.wobble.generate;

import app.wobble.Internal;
import app.wobble.geometry.DisjointSets;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.TriangleMesh.Edge;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Cell;
import app.wobble.scene.PairRule;
import app.wobble.scene.Rigid;
import app.wobble.scene.Skin;
import app.wobble.scene.Solid;
import app.wobble.scene.Spring;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What holds a body together. Changing it keeps the body's particles at their indices, its look and its rough softness. */
@Internal
public enum BodyKind {
    SPRINGS,
    SOLID,
    RIGID;

    /** A new solid keeps most of its area, as jelly does. */
    private static final double POISSON = 0.7;

    public static BodyKind of(Body body) {
        return body.rigid() != null ? RIGID : body.solid() != null ? SOLID : SPRINGS;
    }

    /** In lower case. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static BodyKind named(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT));
    }

    public static List<String> words() {
        return Arrays.stream(values()).map(BodyKind::word).toList();
    }

    /** A point, which has no inside, is left as it is. New particles come last, and lie in the rest shape. */
    public Body applyTo(Body body) {
        if (of(body) == this
                || (body.particles().size() < 2
                        && body.particles().stream().allMatch(particle -> particle.radius() == 0))) {
            return body;
        }
        Body plain = body.withSolid(null).withRigid(null);
        return switch (this) {
            case RIGID -> plain.withRigid(Rigid.DEFAULT);
            case SOLID -> solid(plain);
            case SPRINGS -> body.solid() != null || lacksSprings(body) ? sprung(plain) : Meshing.withStraysTied(plain);
        };
    }

    /** The springs that cells take over are dropped. Muscles stay, and so does what joins separate parts. */
    private static Body solid(Body body) {
        Body meshed = body.cells().isEmpty() ? Meshing.filled(body) : body;
        DisjointSets parts = new DisjointSets(meshed.particles().size());
        for (Cell cell : meshed.cells()) {
            parts.join(cell.a(), cell.b());
            parts.join(cell.a(), cell.c());
        }
        Predicate<Spring> replaced =
                spring -> spring.muscle() == null && parts.find(spring.a()) == parts.find(spring.b());
        double modulus = modulus(body, body.springs().stream().filter(replaced).toList(), Meshing.area(meshed));
        Body solid = meshed.withAllPairs(null)
                .withSprings(body.springs().stream().filter(replaced.negate()).toList())
                .withSolid(Solid.DEFAULT.withPoisson(POISSON));
        return Meshing.withStraysTied(withStiffness(solid, modulus));
    }

    /** A hull gets the all-pairs rule, and anything else a spring along each edge of its cells. */
    private static Body sprung(Body body) {
        double area = Meshing.area(body);
        boolean meshed = area > 0 && body.skin() != Skin.HULL;
        Set<Edge> listed = body.springs().stream()
                .map(spring -> Edge.between(spring.a(), spring.b()))
                .collect(Collectors.toSet());
        List<Spring> added = !meshed
                ? List.of()
                : Meshing.meshOf(body).edges().stream()
                        .filter(edge -> !listed.contains(edge))
                        .map(edge -> Spring.between(edge.a(), edge.b()))
                        .toList();
        Body sprung = meshed
                ? body.withSprings(
                        Stream.concat(body.springs().stream(), added.stream()).toList())
                : body.withCells(List.of()).withAllPairs(AllPairs.SPRINGS);
        double stiffness = body.material().stiffness();
        return Meshing.withStraysTied(withStiffness(sprung, stiffness * (stiffness / modulus(sprung, added, area))));
    }

    private static boolean lacksSprings(Body body) {
        return body.allPairs() == null
                && body.springs().size() < body.particles().size() - 1;
    }

    /** N/m: Young's modulus of springs that lie evenly in all directions, which is Σ k l² over three times the area. */
    private static double modulus(Body body, List<Spring> springs, double area) {
        double[] shape = body.restShape();
        double stiffness = body.material().stiffness();
        double sum = 0;
        for (Spring spring : springs) {
            double length = Vec2.at(shape, spring.a()).distanceTo(Vec2.at(shape, spring.b()));
            sum += Objects.requireNonNullElse(spring.stiffness(), stiffness) * length * length;
        }
        if (body.allPairs() != null) {
            double[] squares = {0};
            double share = PairRule.join(body.allPairs(), shape, (a, b, length) -> squares[0] += length * length);
            sum += stiffness * share * squares[0];
        }
        return sum / (3 * area);
    }

    /** It keeps its own where there was nothing to judge by. */
    private static Body withStiffness(Body body, double stiffness) {
        return stiffness > 0 && Double.isFinite(stiffness)
                ? body.withMaterial(body.material().withStiffness(Numbers.rounded(stiffness, 3)))
                : body;
    }
}
