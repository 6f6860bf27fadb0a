package app.wobble.generate;

import app.wobble.Internal;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import java.util.List;

/** How heavy and how firm a generated body is, by its size. */
@Internal
public final class Matter {
    /** kg per m² of a filled body. */
    public static final double AREA_DENSITY = 1.5;

    /** kg per m of a rope or a stick. */
    static final double LINE_DENSITY = 0.4;

    /** N/m for each metre of a jelly's height, so that every size sags by the same share. */
    private static final double FIRMNESS = 115;

    private Matter() {}

    /** The material for a block of jelly that is this many metres high. */
    static Material jelly(double height) {
        return Material.DEFAULT.withDamping(1.5).withBounce(0.45).withStiffness(Numbers.rounded(FIRMNESS * height, 3));
    }

    /** Particles at these offsets from the centre that share a mass, in kg, equally. */
    static List<Particle> particles(Vec2 center, List<Vec2> offsets, double totalMass, double radius) {
        double mass = Numbers.rounded(totalMass / offsets.size(), 6);
        return offsets.stream()
                .map(offset -> Particle.at(center.plus(offset)).withMass(mass).withRadius(radius))
                .toList();
    }
}
