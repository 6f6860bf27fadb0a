package app.wobble.physics;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.io.SceneFiles;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

/** Pins whole runs to the bit, so that a change which is meant to leave the physics alone can show that it does. */
class StateHashTest {
    private static final Path PINNED = Path.of("src/test/resources/app/wobble/physics/state-hashes.txt");

    /** After a change to the physics, {@code -Dwobble.pin=true} writes the hashes anew. */
    @Test
    void everyShippedSceneAndEachLargePathRunsAsPinned() throws Exception {
        List<String> hashes = new ArrayList<>();
        for (Path file : shippedScenes()) {
            hashes.add(
                    file.getFileName() + " " + hashAfter(SceneFiles.load(file).scene(), 4));
        }
        hashes.add("heap " + hashAfter(LargeSceneTest.heap(60, 45), 1));
        hashes.add("pile " + hashAfter(CrowdTest.pile(), 1));
        hashes.add("cluster " + hashAfter(Rigs.scene(Rigs.FLOOR, Rigs.blob(0, 0.6, 400, 1)), 0.5));
        if (Boolean.getBoolean("wobble.pin")) {
            Files.write(PINNED, hashes);
        }
        assertThat(hashes).containsExactlyElementsOf(Files.readAllLines(PINNED));
    }

    private static List<Path> shippedScenes() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("scenes"))) {
            return files.sorted().toList();
        }
    }

    private static String hashAfter(Scene scene, double seconds) {
        CRC32 hash = new CRC32();
        for (BodyFrame body : Runs.after(scene, seconds).bodies()) {
            DoubleStream.concat(Arrays.stream(body.positions()), Arrays.stream(body.velocities()))
                    .forEach(number ->
                            hash.update(ByteBuffer.allocate(8).putDouble(number).array()));
        }
        return "%08x".formatted(hash.getValue());
    }
}
