package app.wobble.export.gltf;

import app.wobble.export.encode.Cut;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The animations of a glTF file: one for each cut. A value is asked for by its frame, counted through all the cuts. */
final class Animations {
    private final GlbFile file;
    private final List<Cut> cuts;
    private final int fps;

    /** For each cut: the accessor of its times, and its samplers and channels. */
    private final List<Integer> times = new ArrayList<>();

    private final List<List<Object>> samplers = new ArrayList<>();
    private final List<List<Object>> channels = new ArrayList<>();

    Animations(GlbFile file, List<Cut> cuts, int fps) {
        this.file = file;
        this.cuts = cuts;
        this.fps = fps;
    }

    void animateIfChanging(int node, String path, IntFunction<List<Double>> value) {
        if (IntStream.range(0, cuts.stream().mapToInt(Cut::count).sum())
                .mapToObj(value)
                .anyMatch(each -> !each.equals(value.apply(0)))) {
            animate(node, path, value);
        }
    }

    /** A loop gets its first frame again as its last, so that it lasts as long as its frames do. */
    void animate(int node, String path, IntFunction<List<Double>> value) {
        for (int index = 0; index < cuts.size(); index++) {
            Cut cut = cuts.get(index);
            int keys = cut.count() + (cut.loop() ? 1 : 0);
            if (index == times.size()) {
                times.add(file.floats(
                        IntStream.range(0, keys)
                                .mapToDouble(key -> (double) key / fps)
                                .toArray(),
                        1,
                        GlbFile.OTHER));
                samplers.add(new ArrayList<>());
                channels.add(new ArrayList<>());
            }
            double[] numbers = IntStream.range(0, keys)
                    .boxed()
                    .flatMap(key -> value.apply(cut.first() + key % cut.count()).stream())
                    .mapToDouble(Double::doubleValue)
                    .toArray();
            channels.get(index)
                    .add(Map.of("sampler", samplers.get(index).size(), "target", Map.of("node", node, "path", path)));
            samplers.get(index)
                    .add(Map.of(
                            "input",
                            times.get(index),
                            "output",
                            file.floats(numbers, numbers.length / keys, GlbFile.OTHER),
                            "interpolation",
                            path.equals("scale") ? "STEP" : "LINEAR"));
        }
    }

    /** Once every node has been animated. */
    void finish() {
        for (int cut = 0; cut < times.size(); cut++) {
            file.add(
                    "animations",
                    Map.of("name", cuts.get(cut).name(), "samplers", samplers.get(cut), "channels", channels.get(cut)));
        }
    }
}
