package app.wobble.generate;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import java.util.ArrayList;
import java.util.List;

/**
 * A sheet without diagonals that hangs from pins along its top edge.
 *
 * @param rows of particles
 * @param columns of particles
 * @param width m
 * @param height m
 * @param pinEvery columns from one pin to the next; both corners are pinned too, and 0 means no pins
 * @param particleRadius m
 */
public record Cloth(int rows, int columns, double width, double height, int pinEvery, double particleRadius)
        implements Generator {
    /** 17 by 13 particles over 4 by 3 m, with a pin at every fourth. */
    public static final Cloth DEFAULT = new Cloth(13, 17, 4, 3, 4, 0.02);

    /** kg per m². */
    private static final double DENSITY = 0.3;

    private static final Material FABRIC =
            Material.DEFAULT.withStiffness(400).withDamping(1).withBounce(0);

    @Internal
    public Cloth {
        Options.requireAtLeast("rows", rows, 2);
        Options.requireAtLeast("columns", columns, 2);
        Options.requirePositive("width", width);
        Options.requirePositive("height", height);
        Options.requireNotNegative("particle radius", particleRadius);
        Options.requireAtLeast("pin spacing", pinEvery, 0);
    }

    @Override
    public Body at(Vec2 center) {
        Lattice lattice = new Lattice(rows, columns);
        List<Spring> threads = lattice.springs(false);
        List<Particle> particles = new ArrayList<>(
                Matter.particles(center, lattice.offsets(width, height), DENSITY * width * height, particleRadius));
        for (int column = 0; pinEvery > 0 && column < columns; column++) {
            int index = (rows - 1) * columns + column;
            particles.set(index, particles.get(index).withPinned(column % pinEvery == 0 || column == columns - 1));
        }
        return Body.of(particles)
                .withSprings(threads)
                .withCells(lattice.cells())
                .withSkin(Skin.CELLS)
                .withMaterial(FABRIC)
                .withRecipe(Recipe.of("cloth", this));
    }

    /** With this many rows of particles, at least 2. */
    public Cloth withRows(int rows) {
        return new Cloth(rows, columns, width, height, pinEvery, particleRadius);
    }

    /** With this many columns of particles, at least 2. */
    public Cloth withColumns(int columns) {
        return new Cloth(rows, columns, width, height, pinEvery, particleRadius);
    }

    /** With this width: metres, above 0. */
    public Cloth withWidth(double width) {
        return new Cloth(rows, columns, width, height, pinEvery, particleRadius);
    }

    /** With this height: metres, above 0. */
    public Cloth withHeight(double height) {
        return new Cloth(rows, columns, width, height, pinEvery, particleRadius);
    }

    /** With a pin at every so many columns, and at both corners. 0 means no pins. */
    public Cloth withPinEvery(int pinEvery) {
        return new Cloth(rows, columns, width, height, pinEvery, particleRadius);
    }

    /** With particles of this radius: metres, 0 or more. */
    public Cloth withParticleRadius(double particleRadius) {
        return new Cloth(rows, columns, width, height, pinEvery, particleRadius);
    }
}
