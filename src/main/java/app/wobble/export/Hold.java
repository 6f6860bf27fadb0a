package app.wobble.export;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A key that is held from one frame up to another. */
public record Hold(String key, int from, int to) {
    /** The keys that are held in the step from a frame to the next. */
    static Set<String> keysAt(List<Hold> holds, int frame) {
        return holds.stream()
                .filter(hold -> hold.from <= frame && frame < hold.to)
                .map(Hold::key)
                .collect(Collectors.toSet());
    }
}
