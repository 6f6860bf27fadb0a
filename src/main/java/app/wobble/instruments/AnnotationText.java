package app.wobble.instruments;

import app.wobble.instruments.plot.Axis;
import app.wobble.instruments.plot.Curve;
import app.wobble.instruments.plot.Graph;
import app.wobble.scene.Scene;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Annotations as named words: the options of {@code render}, and the attributes of a web page's element. */
public final class AnnotationText {

    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,2})?");

    private final Function<String, String> texts;
    private final String prefix;

    private AnnotationText(Function<String, String> texts, String prefix) {
        this.texts = texts;
        this.prefix = prefix;
    }

    /**
     * Reads them, or refuses them with an {@link IllegalArgumentException} that holds a sentence for the user.
     *
     * @param texts for a name such as {@code plot}, its words with spaces between them
     * @param prefix what stands before a name in that sentence
     */
    public static Annotations parse(Function<String, String> texts, String prefix, Scene scene) {
        AnnotationText given = new AnnotationText(texts, prefix);
        List<Curve> curves = given.all("plot", text -> Curve.parse(text, scene));
        Optional<Curve> against = given.one("against", text -> Curve.parse(text, scene));
        double seconds = given.one("plot-seconds", text -> within(text, 0.1, Graph.MOST_SECONDS))
                .orElse(Graph.USUAL_SECONDS);
        if (curves.isEmpty() && against.isPresent()) {
            throw new IllegalArgumentException(prefix + "against needs something to plot.");
        }
        return new Annotations(
                Set.copyOf(given.all("instruments", AnnotationText::instrumentsOf).stream()
                        .flatMap(List::stream)
                        .toList()),
                given.one("trail", text -> Subject.parse(text, scene)).orElse(Subject.EVERYTHING),
                given.one("newtons", text -> within(text, 1e-12, 1e15)).orElse(null),
                given.all("ruler", text -> RulerEnds.parse(text, scene)),
                curves.isEmpty()
                        ? null
                        : new Graph(curves.stream().distinct().toList(), against.orElse(null), seconds));
    }

    /** By the names that are in use. */
    public static Map<String, String> of(Annotations annotations, Scene scene) {
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put(
                "instruments",
                joined(Arrays.stream(Instrument.values())
                        .filter(annotations.instruments()::contains)
                        .map(Instrument::word)));
        texts.put(
                "trail",
                annotations.trailed().ids().isEmpty()
                        ? ""
                        : annotations.trailed().pathIn(scene));
        texts.put("newtons", Objects.toString(annotations.newtons(), ""));
        texts.put("ruler", joined(annotations.rulers().stream().map(ruler -> ruler.textIn(scene))));
        Graph plot = annotations.plot();
        if (plot != null) {
            texts.put("plot", joined(plot.curves().stream().map(curve -> curve.pathIn(scene))));
            texts.put("against", plot.against() == null ? "" : plot.against().pathIn(scene));
            texts.put("plot-seconds", Double.toString(plot.seconds()));
        }
        texts.values().removeIf(String::isEmpty);
        return texts;
    }

    static double number(String text) {
        if (!DECIMAL.matcher(text).matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a number");
        }
        return Double.parseDouble(text);
    }

    private static double within(String text, double least, double most) {
        if (!(number(text) >= least && number(text) <= most)) {
            throw new IllegalArgumentException(text + " is not from " + Axis.label(least) + " to " + Axis.label(most));
        }
        return number(text);
    }

    private static List<Instrument> instrumentsOf(String text) {
        return Arrays.stream(text.split(","))
                .map(word -> Arrays.stream(Instrument.values())
                        .filter(each -> each.word().equals(word))
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException("'" + word + "' is not one of "
                                + Arrays.stream(Instrument.values())
                                        .map(Instrument::word)
                                        .collect(Collectors.joining(", ")))))
                .toList();
    }

    private static String joined(Stream<String> words) {
        return words.collect(Collectors.joining(" "));
    }

    private <T> List<T> all(String name, Function<String, T> read) {
        try {
            return Arrays.stream(texts.apply(name).split("\\s+"))
                    .filter(word -> !word.isEmpty())
                    .map(read)
                    .toList();
        } catch (IllegalArgumentException refusal) {
            throw new IllegalArgumentException("In " + prefix + name + ", " + refusal.getMessage() + ".", refusal);
        }
    }

    private <T> Optional<T> one(String name, Function<String, T> read) {
        List<T> all = all(name, read);
        if (all.size() > 1) {
            throw new IllegalArgumentException(prefix + name + " takes just one value.");
        }
        return all.stream().findFirst();
    }
}
