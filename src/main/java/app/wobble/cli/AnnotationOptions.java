package app.wobble.cli;

import app.wobble.instruments.AnnotationText;
import app.wobble.instruments.Annotations;
import app.wobble.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The options of render that draw instruments, rulers and a plot. */
final class AnnotationOptions {
    @Option(
            names = "--instruments",
            paramLabel = "NAME,...",
            description = "Draws any of forces, velocity, trails, contacts, centre and strain.")
    List<String> instruments = new ArrayList<>();

    @Option(
            names = "--trail",
            paramLabel = "PATH",
            description = "Whose trails to draw, such as 'bodies[0].particles[1]' (default: every body's).")
    String trail = "";

    @Option(
            names = "--newtons",
            paramLabel = "N",
            description = "What the force arrows' key stands for (default: about the heaviest weight).")
    String newtons = "";

    @Option(
            names = "--ruler",
            paramLabel = "END..END",
            description = "Draws a ruler. An end is X,Y or the path of a particle. May be repeated.")
    List<String> rulers = new ArrayList<>();

    @Option(
            names = "--plot",
            paramLabel = "CURVE",
            description =
                    "Plots a curve beside the scene, such as 'bodies[0].y' or 'links[0].tension'. May be repeated.")
    List<String> curves = new ArrayList<>();

    @Option(names = "--against", paramLabel = "CURVE", description = "What runs along the plot (default: time).")
    String against = "";

    @Option(names = "--plot-seconds", paramLabel = "S", description = "How far back the plot reaches (default: 10).")
    String seconds = "";

    /** Refuses what the scene lacks with an {@link IllegalArgumentException} that holds a sentence for the user. */
    Annotations in(Scene scene) {
        Map<String, String> texts = Map.of(
                "instruments",
                String.join(" ", instruments),
                "trail",
                trail,
                "newtons",
                newtons,
                "ruler",
                String.join(" ", rulers),
                "plot",
                String.join(" ", curves),
                "against",
                against,
                "plot-seconds",
                seconds);
        return AnnotationText.parse(name -> texts.getOrDefault(name, ""), "--", scene);
    }
}
