package app.wobble.instruments.plot;

import app.wobble.instruments.Subject;
import app.wobble.scene.Scene;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** One series of one subject. Its text is the subject's path, a dot and the series, as in {@code bodies[0].vy}. */
public record Curve(Subject subject, Series series) {
    /** Reads a path of a scene, or refuses it with an {@link IllegalArgumentException} that holds a clause for the user. */
    public static Curve parse(String text, Scene scene) {
        int dot = text.lastIndexOf('.');
        Series series = Arrays.stream(Series.values())
                .filter(each -> dot > 0 && each.word().equals(text.substring(dot + 1)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("'" + text
                        + "' is not a path such as bodies[0].y that ends in one of "
                        + Arrays.stream(Series.values()).map(Series::word).collect(Collectors.joining(", "))));
        Curve curve = new Curve(Subject.parse(text.substring(0, dot), scene), series);
        if (!curve.appliesIn(scene)) {
            throw new IllegalArgumentException(
                    text.substring(0, dot) + " has no " + series.word() + ", which is that of "
                            + (series == Series.LENGTH || series == Series.TENSION
                                    ? "a spring or a link"
                                    : "one whole body, a spring or a link"));
        }
        return curve;
    }

    /** Whether its subject has such a number. */
    public boolean appliesIn(Scene scene) {
        int[] holders = subject.holdersIn(scene);
        boolean pair = subject.ids().size() == 2;
        return switch (series) {
            case LENGTH, TENSION -> pair && holders.length > 0;
            case ANGLE, SPIN ->
                holders.length > 0
                        && (pair
                                || (holders.length == 1
                                        && scene.bodies().get(holders[0]).particles().stream()
                                                .allMatch(subject::has)));
            default -> holders.length > 0 || subject.ids().isEmpty();
        };
    }

    /** As {@link #parse} reads it. */
    public String pathIn(Scene scene) {
        return subject.pathIn(scene) + "." + series.word();
    }

    /** What people call it, such as "bob: kinetic energy". */
    public String nameIn(Scene scene) {
        String measure = series.title().toLowerCase(Locale.ROOT) + (series.isEnergy() ? " energy" : "");
        return series.isEnergy() && subject.ids().isEmpty() ? measure : subject.nameIn(scene) + ": " + measure;
    }
}
