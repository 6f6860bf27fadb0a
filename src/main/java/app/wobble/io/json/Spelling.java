package app.wobble.io.json;

import app.wobble.io.files.Refusal;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** Finds the word that a typo was meant to be. */
public final class Spelling {
    private Spelling() {}

    public static String nearest(String word, Collection<String> known) {
        String typed = Refusal.excerpt(word).toLowerCase(Locale.ROOT);
        return Collections.min(known, Comparator.comparingDouble(each -> unlikeness(typed, each)));
    }

    /** Edits for each letter, so that short words are not near to everything. */
    private static double unlikeness(String typed, String known) {
        return (double) edits(typed, known.toLowerCase(Locale.ROOT)) / Math.max(typed.length(), known.length());
    }

    /** The Levenshtein distance. */
    private static int edits(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < to.length(); j++) {
                int replacing = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replacing, Math.min(row[j], row[j + 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
