package app.wobble.cli;

import app.wobble.export.Clip;
import app.wobble.export.Shot;
import app.wobble.export.encode.Packing;
import app.wobble.geometry.Vec2;
import app.wobble.io.json.Spelling;
import app.wobble.scene.Scene;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of render that make an asset for a game. Their faults are sentences for the user, in an {@link IllegalArgumentException}. */
final class AssetOptions {
    private static final Pattern CLIP = Pattern.compile("(.+)=(.+?)\\.\\.([^,]+)(,loop)?");

    @Option(
            names = "--fit",
            paramLabel = "BODY",
            description =
                    "Fits the region around a body over the whole clip. BODY is a name or 'bodies[i]'. May be repeated.")
    List<String> fitted = new ArrayList<>();

    @Option(
            names = "--follow",
            paramLabel = "BODY",
            description = "Has the region travel with a body. Without --region or --fit it is fitted to that body.")
    @Nullable
    String followed;

    @Option(names = "--only", paramLabel = "BODY", description = "Leaves out all but this body. May be repeated.")
    List<String> only = new ArrayList<>();

    @Option(
            names = "--loop",
            description = "Takes the span that loops best, at least half of the clip, and blends its ends.")
    boolean loop;

    @Option(
            names = "--clip",
            paramLabel = "NAME=FROM..TO[,loop]",
            description = "A named clip of a sheet or a .glb, in seconds. May be repeated.")
    List<String> clips = new ArrayList<>();

    @Option(
            names = "--padding",
            paramLabel = "PX",
            description = "Clear pixels around each frame of a sheet (default: 0).")
    int padding;

    @Option(names = "--trim", description = "Cuts each frame of a sheet down to what is not transparent.")
    boolean trim;

    @Option(
            names = "--pivot",
            paramLabel = "X,Y",
            description = "The pivot of a sheet's frames, from 0,0 at the top left to 1,1.")
    @Nullable
    Vec2 pivot;

    Shot shot(Scene scene, boolean hasRegion) {
        if (hasRegion && !fitted.isEmpty()) {
            throw new IllegalArgumentException("Give either --region or --fit, not both.");
        }
        Set<Long> leader = followed == null ? Set.of() : idsOf(List.of(followed), scene);
        if (leader.size() > 1) {
            throw new IllegalArgumentException(
                    "Several bodies are named '" + followed + "'. Give the one to follow as 'bodies[i]'.");
        }
        return new Shot(
                fitted.isEmpty() && !hasRegion ? leader : idsOf(fitted, scene),
                leader.stream().findFirst().orElse(null),
                idsOf(only, scene));
    }

    Packing packing() {
        return new Packing(padding, trim, pivot);
    }

    /** Those that are named, if any. */
    List<Clip> namedClips(int fps, RunOptions options) {
        return clips.stream()
                .map(text -> {
                    Matcher parts = CLIP.matcher(text);
                    if (!parts.matches()) {
                        throw new IllegalArgumentException(
                                "--clip must be NAME=FROM..TO in seconds, such as idle=1..3,loop, but is '" + text
                                        + "'.");
                    }
                    double from = options.checkedTime(
                            "--clip's start", Converters.number(parts.group(2).strip()));
                    double to = options.checkedTime(
                            "--clip's end", Converters.number(parts.group(3).strip()));
                    return Clip.lasting(from, to - from, fps)
                            .named(parts.group(1))
                            .looping(loop || parts.group(4) != null);
                })
                .toList();
    }

    private static Set<Long> idsOf(List<String> names, Scene scene) {
        Set<Long> ids = new HashSet<>();
        for (String name : names) {
            List<Long> named = IntStream.range(0, scene.bodies().size())
                    .filter(i -> name.equals(scene.nameOf(i)) || name.equals("bodies[" + i + "]"))
                    .mapToObj(i -> scene.bodies().get(i).id())
                    .toList();
            if (named.isEmpty()) {
                List<String> known = IntStream.range(0, scene.bodies().size())
                        .mapToObj(scene::nameOf)
                        .toList();
                throw new IllegalArgumentException("The scene has no body '" + name + "'"
                        + (known.isEmpty() ? "." : "; the nearest is '" + Spelling.nearest(name, known) + "'."));
            }
            ids.addAll(named);
        }
        return ids;
    }
}
