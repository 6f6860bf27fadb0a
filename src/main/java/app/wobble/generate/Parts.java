package app.wobble.generate;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the generators share. */
final class Parts {
    /** kg per m² of a filled body. */
    static final double AREA_DENSITY = 1.5;

    /** kg per m of a rope or a stick. */
    static final double LINE_DENSITY = 0.4;

    /** N/m for each metre of a jelly's height, so that every size sags by the same share. */
    private static final double FIRMNESS = 115;

    private Parts() {}

    /** The material for a block of jelly that is this many metres high. */
    static Material jelly(double height) {
        return Material.DEFAULT.withDamping(1.5).withBounce(0.45).withStiffness(Numbers.rounded(FIRMNESS * height, 3));
    }

    static void requirePositive(String option, double value) {
        if (!(value > 0) || Double.isInfinite(value)) {
            throw new IllegalArgumentException(option + " must be a finite number above 0, but is " + value);
        }
    }

    static void requireNotNegative(String option, double value) {
        if (!(value >= 0) || Double.isInfinite(value)) {
            throw new IllegalArgumentException(option + " must be a finite number of 0 or more, but is " + value);
        }
    }

    static void requireAtLeast(String option, int value, int least) {
        if (value < least) {
            throw new IllegalArgumentException(option + " must be at least " + least + ", but is " + value);
        }
    }

    /** Particles at these offsets from the centre that share a mass, in kg, equally. */
    static List<Particle> particles(Vec2 center, List<Vec2> offsets, double totalMass, double radius) {
        double mass = Numbers.rounded(totalMass / offsets.size(), 6);
        return offsets.stream()
                .map(offset -> Particle.at(center.plus(offset)).withMass(mass).withRadius(radius))
                .toList();
    }

    /** JSON text from a generator's name and its options as names and values. Absent values are left out. */
    static String recipe(String generator, @Nullable Object... options) {
        StringBuilder json = new StringBuilder("{\"generator\":\"" + generator + "\"");
        for (int i = 0; i < options.length; i += 2) {
            Object value = options[i + 1];
            if (value != null) {
                json.append(",\"")
                        .append(options[i])
                        .append("\":")
                        .append(value instanceof Double number ? plain(number) : value);
            }
        }
        return json.append('}').toString();
    }

    /** Twelve digits, because the shortest form of a double differs between Java versions. */
    private static String plain(double number) {
        return new BigDecimal(number)
                .round(new MathContext(12))
                .stripTrailingZeros()
                .toPlainString();
    }
}
