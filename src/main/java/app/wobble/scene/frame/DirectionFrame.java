package app.wobble.scene.frame;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What the direction of a scene has done by one instant.
 *
 * @param copies the spawned copies that are in the world, oldest first
 * @param zoneShifts m by which each zone has followed the pointer
 * @param values that of each drive
 * @param heldKeys by a person or by a zone
 * @param airDrift m by which the wind has carried the air
 */
@Internal
@SuppressWarnings("ArrayRecordComponent") // Frames are compared by identity.
public record DirectionFrame(
        List<Copy> copies, List<Vec2> zoneShifts, double[] values, Set<String> heldKeys, Vec2 airDrift) {
    /**
     * One of the bodies that a spawning body has let in.
     *
     * @param of index of the scene's body
     * @param number counted from 1; the body itself is 0
     */
    public record Copy(int of, int number, BodyFrame body) {
        /** That of the scene's body, and for a copy its number. */
        public String nameIn(Scene scene) {
            return scene.nameOf(of) + (number == 0 ? "" : " #" + number);
        }
    }

    DirectionFrame blendedFrom(DirectionFrame earlier, double share) {
        Map<Long, BodyFrame> before = new HashMap<>();
        earlier.copies.forEach(copy -> before.put(copy.body.body().id(), copy.body));
        return new DirectionFrame(
                copies.stream()
                        .map(copy -> new Copy(
                                copy.of,
                                copy.number,
                                copy.body.blendedFrom(
                                        before.getOrDefault(copy.body.body().id(), copy.body), share)))
                        .toList(),
                earlier.zoneShifts.size() != zoneShifts.size()
                        ? zoneShifts
                        : IntStream.range(0, zoneShifts.size())
                                .mapToObj(i -> earlier.zoneShifts.get(i).toward(zoneShifts.get(i), share))
                                .toList(),
                values,
                heldKeys,
                earlier.airDrift.toward(airDrift, share));
    }
}
