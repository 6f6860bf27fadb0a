package app.wobble.generate;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import java.util.List;

/**
 * A rectangular block of jelly.
 *
 * @param rows of particles
 * @param columns of particles
 * @param width m
 * @param height m
 * @param braced whether each square has both diagonals
 * @param particleRadius m
 */
public record Grid(int rows, int columns, double width, double height, boolean braced, double particleRadius)
        implements Generator {
    /** 6 by 6 particles over 1.4 by 1.4 m, braced. */
    public static final Grid DEFAULT = new Grid(6, 6, 1.4, 1.4, true, 0.05);

    @Internal
    public Grid {
        Options.requireAtLeast("rows", rows, 2);
        Options.requireAtLeast("columns", columns, 2);
        Options.requirePositive("width", width);
        Options.requirePositive("height", height);
        Options.requireNotNegative("particle radius", particleRadius);
    }

    @Override
    public Body at(Vec2 center) {
        Lattice lattice = new Lattice(rows, columns);
        List<Spring> springs = lattice.springs(braced);
        return Body.of(Matter.particles(
                        center, lattice.offsets(width, height), Matter.AREA_DENSITY * width * height, particleRadius))
                .withSprings(springs)
                .withCells(lattice.cells())
                .withSkin(Skin.CELLS)
                .withMaterial(Matter.jelly(height))
                .withRecipe(Recipe.of("grid", this));
    }

    /** With this many rows of particles, at least 2. */
    public Grid withRows(int rows) {
        return new Grid(rows, columns, width, height, braced, particleRadius);
    }

    /** With this many columns of particles, at least 2. */
    public Grid withColumns(int columns) {
        return new Grid(rows, columns, width, height, braced, particleRadius);
    }

    /** With this width: metres, above 0. */
    public Grid withWidth(double width) {
        return new Grid(rows, columns, width, height, braced, particleRadius);
    }

    /** With this height: metres, above 0. */
    public Grid withHeight(double height) {
        return new Grid(rows, columns, width, height, braced, particleRadius);
    }

    /** With both diagonals in each square, or with none. */
    public Grid withBraced(boolean braced) {
        return new Grid(rows, columns, width, height, braced, particleRadius);
    }

    /** With particles of this radius: metres, 0 or more. */
    public Grid withParticleRadius(double particleRadius) {
        return new Grid(rows, columns, width, height, braced, particleRadius);
    }
}
