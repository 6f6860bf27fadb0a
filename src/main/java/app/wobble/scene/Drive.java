package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Numbers;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sets one number over time: to its keyframes, or else its own value, plus the sine, plus each key that is held.
 *
 * @param keyframes in the order of their times
 * @param loop whether they repeat from time 0 to the last
 * @param keys what each adds while it is held
 * @param ramp s in which a key takes hold, and lets go
 */
@Internal
public record Drive(
        Target target,
        List<Keyframe> keyframes,
        boolean loop,
        @Nullable Sine sine,
        Map<String, Double> keys,
        double ramp) {
    /** The keys that a person can hold. A zone may press these, or keys with any other name. */
    public static final List<String> KEYBOARD = Stream.concat(
                    Stream.of("Space", "Left", "Right", "Up", "Down"),
                    "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789".chars().mapToObj(key -> String.valueOf((char) key)))
            .toList();

    /** Loops: a time this near to the end of one is the start of the next, as 0.3 need not be exactly 3 × 0.1. */
    private static final double ROUNDING = 1e-9;

    public Drive {
        keyframes = List.copyOf(keyframes);
        keys = Collections.unmodifiableMap(new LinkedHashMap<>(keys));
        Ranges.notNegative("ramp", ramp);
        keys.forEach((key, amount) -> Ranges.finite("keys." + key, amount));
        if (!target.property().isDrivable()) {
            throw new InvalidSceneException("target", "is " + target + ", which a slider can set but no drive can");
        }
        for (int i = 1; i < keyframes.size(); i++) {
            double before = keyframes.get(i - 1).time();
            if (!(keyframes.get(i).time() > before)) {
                throw new InvalidSceneException(
                        "keyframes[" + i + "]",
                        "is at time " + keyframes.get(i).time() + ", but times must rise, and the one before is at "
                                + before);
            }
        }
    }

    /** A drive that changes nothing yet. */
    public static Drive of(Target target) {
        return new Drive(target, List.of(), false, null, Map.of(), 0);
    }

    public boolean isEmpty() {
        return keyframes.isEmpty() && sine == null && keys.isEmpty();
    }

    /** Where a time of the run lies among the keyframes, in seconds. */
    public double timeInLoop(double time) {
        double period = loop && !keyframes.isEmpty()
                ? keyframes.get(keyframes.size() - 1).time()
                : 0;
        return period > 0 ? Numbers.clamp(time - period * Math.floor(time / period + ROUNDING), 0, period) : time;
    }

    /** The value of its keyframes at a time of the run, or {@code own} if it has none. */
    public double keyframedAt(double runTime, double own) {
        if (keyframes.isEmpty()) {
            return own;
        }
        double time = timeInLoop(runTime);
        int low = 0;
        int high = keyframes.size();
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (keyframes.get(middle).time() <= time) {
                low = middle;
            } else {
                high = middle;
            }
        }
        Keyframe from = keyframes.get(low);
        if (high == keyframes.size() || time <= from.time()) {
            return from.value();
        }
        Keyframe to = keyframes.get(high);
        double gone = from.ease().at(Numbers.clamp((time - from.time()) / (to.time() - from.time()), 0, 1));
        return from.value() == to.value() ? from.value() : (1 - gone) * from.value() + gone * to.value();
    }

    public Drive withTarget(Target target) {
        return new Drive(target, keyframes, loop, sine, keys, ramp);
    }

    public Drive withKeyframes(List<Keyframe> keyframes) {
        return new Drive(target, keyframes, loop, sine, keys, ramp);
    }

    public Drive withLoop(boolean loop) {
        return new Drive(target, keyframes, loop, sine, keys, ramp);
    }

    public Drive withSine(@Nullable Sine sine) {
        return new Drive(target, keyframes, loop, sine, keys, ramp);
    }

    public Drive withKeys(Map<String, Double> keys) {
        return new Drive(target, keyframes, loop, sine, keys, ramp);
    }

    public Drive withRamp(double ramp) {
        return new Drive(target, keyframes, loop, sine, keys, ramp);
    }
}
