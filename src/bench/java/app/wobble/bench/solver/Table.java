package app.wobble.bench.solver;

import java.util.Arrays;
import java.util.List;

/** Prints a study's Markdown table, a row as soon as it is measured. */
final class Table {
    private Table() {}

    static void heading(String title, String... columns) {
        System.out.printf("%n%s%n%n", title);
        row("Scene", (Object[]) columns);
        row("---", Arrays.stream(columns).map(column -> "---:").toArray());
    }

    static void row(String scene, Object... cells) {
        System.out.printf("| %-33s |", scene);
        List.of(cells).forEach(cell -> System.out.printf(" %18s |", cell));
        System.out.println();
    }

    static String figure(double value) {
        return String.format("%.2f", value);
    }
}
