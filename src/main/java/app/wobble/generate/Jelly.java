package app.wobble.generate;

import app.wobble.Internal;
import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.Mesher;
import app.wobble.geometry.mesh.Region;
import app.wobble.geometry.mesh.TriangleMesh;
import app.wobble.geometry.mesh.TriangleMesh.Triangle;
import app.wobble.scene.Body;
import app.wobble.scene.Cell;
import app.wobble.scene.Limits;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A filled body of any outline, meshed with triangles. It lies where its outline does.
 *
 * @param meshSize m: the length of a spring where the shape is wide enough
 * @param particleRadius m
 */
public record Jelly(double meshSize, double particleRadius) {
    /** Springs of about 0.3 m. */
    public static final Jelly DEFAULT = new Jelly(0.3, 0.03);

    /** No particle has less than this share of the mean mass: the lightest one decides the number of substeps. */
    private static final double LIGHTEST = 0.6;

    /** The most by which a slender shape is made stiffer than a block of its size. */
    private static final double MOST_STIFFENING = 12;

    /** A shape that fills less of its hull than this has parts that can meet. */
    private static final double CONVEX = 0.9;

    @Internal
    public Jelly {
        Options.requirePositive("mesh size", meshSize);
        Options.requireNotNegative("particle radius", particleRadius);
    }

    /**
     * The body that fills an outline, given as three or more corners in metres, of either winding.
     *
     * @throws IllegalArgumentException if the outline crosses itself, or the body would be past the limits of a scene
     */
    public Body filling(List<Vec2> outline) {
        return filling(Region.of(outline));
    }

    /** The same for a region, which may have holes. */
    @Internal
    public Body filling(Region region) {
        long particles = (long) Math.min(estimateParticles(region), Integer.MAX_VALUE);
        Limits.checkParticles(particles);
        Limits.checkListedSprings(3 * particles);
        return of(Mesher.mesh(region, meshSize))
                .mapParticles(particle -> particle.withRadius(particleRadius))
                .withSelfCollide(region.convexity() < CONVEX);
    }

    /** About how many particles {@link #filling} gives. Thin parts add to it. */
    @Internal
    public double estimateParticles(Region region) {
        return 1.15 * region.area() / (meshSize * meshSize) + region.perimeter() / meshSize;
    }

    /** A particle for each point, a spring for each edge and a cell for each triangle. */
    @Internal
    public static Body of(TriangleMesh mesh) {
        double[] masses = masses(mesh);
        return Body.of(IntStream.range(0, masses.length)
                        .mapToObj(i -> Particle.at(mesh.points().get(i)).withMass(masses[i]))
                        .toList())
                .withSprings(mesh.edges().stream()
                        .map(edge -> Spring.between(edge.a(), edge.b()))
                        .toList())
                .withCells(mesh.triangles().stream()
                        .map(triangle -> new Cell(triangle.a(), triangle.b(), triangle.c()))
                        .toList())
                .withSkin(Skin.CELLS)
                .withMaterial(material(mesh));
    }

    /** kg: each particle carries a third of the triangles around it. */
    private static double[] masses(TriangleMesh mesh) {
        double[] areas = new double[mesh.points().size()];
        for (Triangle triangle : mesh.triangles()) {
            IntStream.of(triangle.a(), triangle.b(), triangle.c()).forEach(i -> areas[i] += mesh.area(triangle) / 3);
        }
        double area = mesh.area();
        double[] shares = Arrays.stream(areas)
                .map(own -> Math.max(own, LIGHTEST * area / areas.length))
                .toArray();
        double density = Matter.AREA_DENSITY * area / Arrays.stream(shares).sum();
        return Arrays.stream(shares)
                .map(share -> Numbers.rounded(density * share, 4))
                .toArray();
    }

    /** A block gets the grid's jelly. Arms and rings bend far more easily, so they get more to keep their shape. */
    private static Material material(TriangleMesh mesh) {

        double size = Box.around(Polygons.flatten(mesh.points())).longerSide();
        return Matter.jelly(
                size * Numbers.clamp(1.4 * slenderness(mesh.perimeter(), mesh.area()), 1.4, MOST_STIFFENING));
    }

    /** 1 for a square, and for a long strip a quarter of its length over its width. */
    @Internal
    public static double slenderness(double perimeter, double area) {
        return perimeter * perimeter / (16 * area);
    }

    /** With springs of about this length: metres, above 0. */
    public Jelly withMeshSize(double meshSize) {
        return new Jelly(meshSize, particleRadius);
    }

    /** With particles of this radius: metres, 0 or more. */
    public Jelly withParticleRadius(double particleRadius) {
        return new Jelly(meshSize, particleRadius);
    }
}
