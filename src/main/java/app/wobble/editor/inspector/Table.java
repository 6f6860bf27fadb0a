package app.wobble.editor.inspector;

import app.wobble.editor.controls.Scale;
import app.wobble.geometry.Vec2;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Cell;
import app.wobble.scene.Limits;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A list as text: a line of numbers for each item. Spaces part the numbers, so that a comma can be a decimal one. */
record Table<T>(int columns, Scale scale, Function<T, List<Number>> numbers, Function<double[], T> item) {
    static final Scale INDEX = Scale.whole(0, Limits.PARTICLES, Limits.PARTICLES);

    static final Table<Vec2> POINTS =
            new Table<>(2, Scale.any(""), point -> List.of(point.x(), point.y()), row -> new Vec2(row[0], row[1]));
    static final Table<AllPairs.Pair> PAIRS = new Table<>(
            2, INDEX, pair -> List.of(pair.a(), pair.b()), row -> new AllPairs.Pair((int) row[0], (int) row[1]));
    static final Table<Cell> CELLS = new Table<>(
            3,
            INDEX,
            cell -> List.of(cell.a(), cell.b(), cell.c()),
            row -> new Cell((int) row[0], (int) row[1], (int) row[2]));

    /** With every digit, so that changing one line leaves the others as they were. */
    String format(List<T> items) {
        return items.stream()
                .map(each -> numbers.apply(each).stream()
                        .map(number -> BigDecimal.valueOf(number.doubleValue())
                                .stripTrailingZeros()
                                .toPlainString())
                        .collect(Collectors.joining("  ")))
                .collect(Collectors.joining("\n"));
    }

    List<T> parse(String text) {
        return text.lines().filter(line -> !line.isBlank()).map(this::parseLine).toList();
    }

    private T parseLine(String line) {
        List<OptionalDouble> row =
                Arrays.stream(line.strip().split(",?\\s+")).map(scale::parse).toList();
        if (row.size() != columns || row.stream().anyMatch(OptionalDouble::isEmpty)) {
            throw new IllegalArgumentException("each line must be " + columns + (scale.equals(INDEX) ? " particle" : "")
                    + " numbers with spaces between them");
        }
        return item.apply(row.stream().mapToDouble(OptionalDouble::getAsDouble).toArray());
    }
}
