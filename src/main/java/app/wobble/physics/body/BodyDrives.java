package app.wobble.physics.body;

import app.wobble.physics.state.Signal;
import app.wobble.physics.state.Stretch;
import app.wobble.scene.Body;
import app.wobble.scene.Property;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The signals that drive one body.
 *
 * @param numbers those of its material, motor, home, thrust and stretch
 * @param lengths by the index of a listed spring
 */
public record BodyDrives(List<Signal> numbers, Map<Integer, Signal> lengths) {
    public static final BodyDrives NONE = new BodyDrives(List.of(), Map.of());

    /** The numbers that act on a body from within, and so can throw it. */
    private static final Set<Property> SHAPING = Set.of(
            Property.STRETCH,
            Property.LENGTH,
            Property.STIFFNESS,
            Property.BENDING,
            Property.PRESSURE,
            Property.INFLATE);

    /** A design's numbers for the coming frame, without its particles. */
    Body applyTo(Body design) {
        Body driven = design.emptied();
        for (Signal signal : numbers) {
            driven = signal.property.set(driven, signal.middle());
        }
        return driven;
    }

    Stretch stretchOf(Body design) {
        return new Stretch(
                design.stretch(),
                numbers.stream()
                        .filter(signal -> signal.property == Property.STRETCH)
                        .findFirst()
                        .orElse(null));
    }

    boolean areNews() {
        return all().anyMatch(Signal::isNews);
    }

    boolean areShaping() {
        return all().anyMatch(signal -> SHAPING.contains(signal.property) && signal.isActing());
    }

    private Stream<Signal> all() {
        return Stream.concat(numbers.stream(), lengths.values().stream());
    }
}
