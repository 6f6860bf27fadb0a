package app.wobble.geometry.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.geometry.Box;
import app.wobble.geometry.MeshBoundary;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.Regions.FillRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Geometry;

class MesherTest {
    @Test
    void randomBlobsWithHolesGetNoAngleUnderTwentyDegrees() {
        Random random = new Random(1);
        for (int i = 0; i < 40; i++) {
            Region hole = Region.of(Shapes.circle(Vec2.ZERO, 0.1 + 0.2 * random.nextDouble()));
            Region blob = Regions.difference(List.of(Region.of(Shapes.blob(random))), List.of(hole))
                    .get(0);
            TriangleMesh mesh = checkedMesh(blob, 0.15 + 0.5 * random.nextDouble());
            assertThat(smallestAngle(mesh)).as("blob %d", i).isGreaterThan(20);
        }
    }

    @Test
    void everyPieceOfARandomScribbleIsMeshedWithNoFlatTriangle() {
        Random random = new Random(2);
        for (int i = 0; i < 100; i++) {
            List<Region> pieces = Regions.enclosedBy(
                    List.of(Shapes.scribble(random)), i % 2 == 0 ? FillRule.NON_ZERO : FillRule.EVEN_ODD);
            for (Region piece : Tidying.withoutSpecks(Tidying.withoutHairs(Tidying.welded(pieces, 0.2), 0.04), 0.01)) {
                assertThat(smallestAngle(checkedMesh(piece, 0.3)))
                        .as("scribble %d", i)
                        .isGreaterThan(1);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-4, 1, 1e4})
    void aStarKeepsEveryCornerAtAnyScale(double scale) {
        List<Vec2> star = Shapes.star(new Vec2(50 * scale, 0), 2 * scale, 0.8 * scale);
        TriangleMesh mesh = checkedMesh(Region.of(star), 0.3 * scale);
        assertThat(mesh.points()).containsAll(star);
        assertThat(smallestAngle(mesh)).isGreaterThan(25);
    }

    @Test
    void edgesAreAboutAsLongAsAsked() {
        TriangleMesh mesh = checkedMesh(Region.of(Shapes.circle(Vec2.ZERO, 2)), 0.25);
        assertThat(mesh.edges().stream()
                        .mapToDouble(edge -> mesh.points()
                                .get(edge.a())
                                .distanceTo(mesh.points().get(edge.b())))
                        .average()
                        .orElseThrow())
                .isCloseTo(0.25, withinPercentage(15));
    }

    @Test
    void aBarThinnerThanTheMeshGetsSmallerTrianglesAndNoSlivers() {
        assertThat(smallestAngle(checkedMesh(Region.of(new Box(0, 0, 4, 0.04).corners()), 0.4)))
                .isGreaterThan(25);
    }

    @Test
    void aHairIsStillMeshedWhole() {
        checkedMesh(Region.of(new Box(0, 0, 4, 0.001).corners()), 0.4);
    }

    @Test
    void theStepsOfPixelsAreNotTakenForCorners() {
        List<Vec2> stairs = new ArrayList<>(List.of(new Vec2(3, 3), new Vec2(3, 0)));
        IntStream.range(0, 600).forEach(i -> stairs.add(new Vec2(0.01 * (i >> 1), 0.01 * ((i + 1) >> 1))));
        assertThat(checkedMesh(Region.of(stairs), 0.3).points()).hasSizeLessThan(120);
    }

    @Test
    void aPentagramHasAHoleOnlyByTheEvenOddRule() {
        List<List<Vec2>> pentagram = List.of(IntStream.range(0, 5)
                .mapToObj(i -> Vec2.polar(2, Math.toRadians(144 * i)))
                .toList());
        assertThat(Regions.enclosedBy(pentagram, FillRule.NON_ZERO).get(0).loops())
                .hasSize(1);
        assertThat(Tidying.welded(Regions.enclosedBy(pentagram, FillRule.EVEN_ODD), 0.1)
                        .get(0)
                        .loops())
                .hasSize(2);
    }

    @Test
    void simplifyingKeepsABulgeThatHoldsAHoleAndDropsOneThatDoesNot() {
        List<Vec2> outline = List.of(
                new Vec2(0, 0),
                new Vec2(10, -0.9),
                new Vec2(20, 0),
                new Vec2(20, 20),
                new Vec2(10, 20.9),
                new Vec2(0, 20));
        List<Vec2> hole = List.of(new Vec2(9, -0.2), new Vec2(11, -0.2), new Vec2(10, -0.6));
        Region simple = Tidying.simplified(new Region(List.of(outline, hole)), 1);
        assertThat(simple.loops().get(0)).contains(outline.get(1)).doesNotContain(outline.get(4));
        assertThat(simple.loops().get(1)).containsExactlyInAnyOrderElementsOf(hole);
    }

    @Test
    void anOutlineThatCrossesItselfIsRefused() {
        Region bow = Region.of(List.of(new Vec2(0, 0), new Vec2(1, 1), new Vec2(1, 0), new Vec2(0, 1)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Mesher.mesh(bow, 0.2))
                .withMessageContaining("crosses");
    }

    /** It has the region's area and holes, uses every point, and has its boundary on the outline. */
    private static TriangleMesh checkedMesh(Region region, double size) {
        TriangleMesh mesh = Mesher.mesh(region, size);
        assertThat(mesh.area()).isCloseTo(region.area(), withinPercentage(1.5));
        assertThat(mesh.triangles()).allMatch(triangle -> mesh.area(triangle) > 0);
        int[] corners = mesh.triangles().stream()
                .flatMapToInt(triangle -> IntStream.of(triangle.a(), triangle.b(), triangle.c()))
                .toArray();
        assertThat(IntStream.of(corners).distinct().count())
                .isEqualTo(mesh.points().size());
        List<int[]> loops = MeshBoundary.loops(corners);
        assertThat(loops).hasSameSizeAs(region.loops());
        Geometry outline = Jts.polygon(region.loops()).getBoundary();
        assertThat(loops.stream().flatMapToInt(IntStream::of).mapToObj(mesh.points()::get))
                .allMatch(point -> outline.distance(Jts.FACTORY.createPoint(Jts.coordinate(point))) < 1e-9 * size);
        return mesh;
    }

    /** Degrees. */
    private static double smallestAngle(TriangleMesh mesh) {
        List<Vec2> points = mesh.points();
        return Math.toDegrees(Math.asin(mesh.triangles().stream()
                .mapToDouble(
                        each -> Triangles.quality(points.get(each.a()), points.get(each.b()), points.get(each.c())))
                .min()
                .orElseThrow()));
    }
}
