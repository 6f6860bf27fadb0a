package app.wobble.io.json;

import app.wobble.io.files.Refusal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** Gathers a file's unknown keys into a number of warnings that a person can read. */
final class UnknownKeys {
    private static final int MOST_NAMED = 20;

    /** The known keys stand for the kind of object, so that a key is named once for particles and once for springs. */
    private record Stray(String key, Collection<String> knownKeys) {}

    private final Map<Stray, String> firstPaths = new LinkedHashMap<>();
    private final Map<Stray, Integer> counts = new HashMap<>();
    private int unnamed;

    void note(String key, Collection<String> knownKeys, Supplier<String> path) {
        Stray stray = new Stray(key, knownKeys);
        if (counts.size() < MOST_NAMED || counts.containsKey(stray)) {
            firstPaths.computeIfAbsent(stray, first -> path.get());
            counts.merge(stray, 1, Integer::sum);
        } else {
            unnamed++;
        }
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        firstPaths.forEach((stray, path) -> {
            int count = counts.getOrDefault(stray, 1);
            String place =
                    count == 1 ? "at " + path : String.format(Locale.ROOT, "%,d times, first at %s", count, path);
            warnings.add("unknown key " + Refusal.quoted(stray.key()) + " " + place + "; the nearest known key is \""
                    + Spelling.nearest(stray.key(), stray.knownKeys()) + "\". It is ignored, and saving drops it.");
        });
        if (unnamed > 0) {
            warnings.add(String.format(Locale.ROOT, "saving also drops further unknown keys, %,d in all.", unnamed));
        }
        return warnings;
    }
}
