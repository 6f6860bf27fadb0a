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

    /**
     * The known keys stand for the kind of object, so that a key is named once for particles and once for springs.
     *
     * @param since the later version that has this key, or 0
     */
    private record Stray(String key, Collection<String> knownKeys, int since) {}

    private final Map<Stray, String> firstPaths = new LinkedHashMap<>();
    private final Map<Stray, Integer> counts = new HashMap<>();
    private int unnamed;

    void note(String key, Collection<String> knownKeys, Supplier<String> path) {
        note(new Stray(key, knownKeys, 0), path);
    }

    /** For a key of a later version than the file's. */
    void noteNewer(String key, int since, Supplier<String> path) {
        note(new Stray(key, List.of(), since), path);
    }

    private void note(Stray stray, Supplier<String> path) {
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
            String advice = stray.since() > 0
                    ? "raise \"version\" to " + stray.since() + " to use it"
                    : "the nearest known key is \"" + Spelling.nearest(stray.key(), stray.knownKeys()) + "\"";
            warnings.add("unknown key " + Refusal.quoted(stray.key()) + " " + place + "; " + advice
                    + ". It is ignored, and saving drops it.");
        });
        if (unnamed > 0) {
            warnings.add(String.format(Locale.ROOT, "saving also drops further unknown keys, %,d in all.", unnamed));
        }
        return warnings;
    }
}
