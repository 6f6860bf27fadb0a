package app.wobble.physics.state;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * How two lists differ: only between a common prefix and a common suffix, of these lengths. An edit is mostly to one thing,
 * so only that need be matched by id.
 */
public record Splice(int prefix, int suffix) {
    public static <A, B> Splice between(List<A> before, List<B> after, BiPredicate<A, B> same) {
        int shorter = Math.min(before.size(), after.size());
        int prefix = 0;
        while (prefix < shorter && same.test(before.get(prefix), after.get(prefix))) {
            prefix++;
        }
        int suffix = 0;
        while (prefix + suffix < shorter
                && same.test(before.get(before.size() - 1 - suffix), after.get(after.size() - 1 - suffix))) {
            suffix++;
        }
        return new Splice(prefix, suffix);
    }

    /** The part of either list that the other does not share. */
    public <T> List<T> middle(List<T> list) {
        return list.subList(prefix, list.size() - suffix);
    }

    /** A copy of a list with another middle. */
    public <T> List<T> replaced(List<T> list, List<T> middle) {
        List<T> spliced = new ArrayList<>(list.subList(0, prefix));
        spliced.addAll(middle);
        spliced.addAll(list.subList(list.size() - suffix, list.size()));
        return spliced;
    }
}
