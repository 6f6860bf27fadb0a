package app.wobble.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import app.wobble.generate.Balloon;
import app.wobble.generate.Cluster;
import app.wobble.generate.Grid;
import app.wobble.geometry.Box;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.io.SceneFileException;
import app.wobble.physics.World;
import app.wobble.render.Look;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Skin;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExportTest {
    private static final Picture SMALL =
            new Picture(new PictureSize(32, 32), new Box(-2, -2, 2, 2), false, Look.DEFAULT, null);
    private static final Clip CLIP = Clip.lasting(0.1, 0.5, 10);
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Progress CANCELS_LATE = share -> {
        if (share > 0.6) {
            throw new CancellationException();
        }
    };

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Format.class)
    void aCancelledExportLeavesOldFilesAloneAndNothingNew(Format format) throws IOException {
        Export export = new Export(format, SMALL, CLIP);
        String name = (format == Format.NUMBERED ? "%d" : "a") + format.ending();
        List<Path> old = export.files(folder.resolve(name)).toList();
        for (Path file : old) {
            Files.writeString(file, "precious");
        }

        for (Path file :
                List.of(folder.resolve(name), folder.resolve("new/deep").resolve(name))) {
            assertThatThrownBy(() -> export.save(falling(), file, CANCELS_LATE))
                    .isInstanceOf(CancellationException.class);
        }

        assertThat(folder.toFile().list()).hasSameSizeAs(old);
        assertThat(old).allSatisfy(file -> assertThat(file).hasContent("precious"));
    }

    @Test
    void whenOneFileCannotTakeItsPlaceTheOthersAreTakenBack() throws IOException {
        Path old = Files.writeString(folder.resolve("1.png"), "precious");
        File obstacle = folder.resolve("3.png/inside").toFile();
        Progress blocksAtTheEnd =
                share -> assertThat(share < 1 || obstacle.mkdirs()).isTrue();

        assertThatThrownBy(() -> new Export(Format.NUMBERED, SMALL, CLIP)
                        .save(falling(), folder.resolve("%d.png"), blocksAtTheEnd))
                .isInstanceOf(SceneFileException.class)
                .hasMessageContaining("3.png");

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("1.png", "3.png");
        assertThat(old).hasContent("precious");
    }

    @Test
    void aTableHoldsTheSimulatedFramesNearestToItsMoments() throws IOException {
        Path file = folder.resolve("a.csv");

        new Export(Format.CSV, SMALL, Clip.lasting(0, 0.16, 25)).save(falling(), file, share -> {});

        assertThat(Files.readAllLines(file).stream()
                        .map(row -> row.replaceFirst(",.*", ""))
                        .distinct())
                .containsExactly("\ufeffframe", "0", "2", "5", "7");
    }

    @Test
    void bakedTrianglesFillEachKindOfBodyBeforeAndAfterACut() throws IOException {
        Body star = Body.of(IntStream.range(0, 10)
                        .mapToObj(i -> Particle.at(Vec2.polar(i % 2 == 0 ? 1 : 0.3, -i * Math.PI / 5)
                                .plus(new Vec2(9, 4))))
                        .toList())
                .withSkin(Skin.RING);
        World world = new World(Scene.of(
                Grid.DEFAULT.at(Vec2.ZERO),
                Cluster.DEFAULT.at(new Vec2(3, 0)),
                Balloon.DEFAULT.at(new Vec2(6, 4)),
                star));
        List<Frame> frames = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            if (i == 3) {
                world.cut(new Vec2(-2, 0.05), new Vec2(5, 0.05));
            }
            frames.add(world.frame());
            world.step();
        }
        Path file = folder.resolve("a.json");

        new Export(Format.BAKED, SMALL, Clip.lasting(0, 0.1, 60)).save(new RecordedRun(frames), file, share -> {});

        JsonNode baked = JSON.readTree(file.toFile()).get("frames");
        assertThat(baked.at("/1/bodies/0").fieldNames()).toIterable().containsExactly("positions");
        assertThat(baked.at("/3/bodies/0/uvs").size())
                .isGreaterThan(baked.at("/0/bodies/0/uvs").size());
        for (int body = 0; body < 4; body++) {
            ObjectNode mesh = JSON.createObjectNode();
            for (int i = 0; i < frames.size(); i++) {
                mesh.setAll((ObjectNode) baked.get(i).get("bodies").get(body));
                assertFills(mesh, frames.get(i).bodies().get(body));
            }
        }
    }

    private static void assertFills(JsonNode mesh, BodyFrame body) {
        double[] positions = JSON.convertValue(mesh.get("positions"), double[].class);
        int[] corners = JSON.convertValue(mesh.get("triangles"), int[].class);
        double[] areas = IntStream.range(0, corners.length / 3)
                .mapToDouble(i ->
                        Polygons.signedArea(Polygons.select(positions, Arrays.copyOfRange(corners, 3 * i, 3 * i + 3))))
                .toArray();
        double enclosed = body.loops().stream()
                .mapToDouble(loop -> Math.abs(Polygons.signedArea(Polygons.select(body.positions(), loop))))
                .sum();

        assertThat(positions).containsExactly(body.positions(), within(1e-5));
        assertThat(mesh.get("uvs")).hasSize(positions.length);
        assertThat(Arrays.stream(areas).min().orElseThrow()).isPositive();
        assertThat(Arrays.stream(areas).sum()).isCloseTo(enclosed, within(1e-3));
    }

    private static Run falling() {
        return new FreshRun(Scene.of(Grid.DEFAULT.at(Vec2.ZERO)), "the grid", 1);
    }
}
