package app.wobble.cli;

import app.wobble.generate.Cluster;
import app.wobble.generate.Grid;
import app.wobble.generate.Rope;
import app.wobble.geometry.Vec2;
import app.wobble.io.SceneFiles;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Walls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Scene files for commands to read. */
final class Scenes {
    static final String NAME = "Gelée \"süß\" ゼリー <b>&";

    private Scenes() {}

    /** A cluster, a grid and a rope above the floor of a room. */
    static Scene room() {
        return Scene.of(
                        Cluster.DEFAULT.at(new Vec2(1, 2)).withName(NAME),
                        Grid.DEFAULT.at(new Vec2(3, 1)),
                        Rope.DEFAULT.withLength(2).at(new Vec2(7, 4)))
                .withSettings(Settings.DEFAULT.withWalls(Walls.of(0, 9, 0, 5)));
    }

    static Path saved(Scene scene, Path folder) throws IOException {
        Path file = Files.createTempFile(folder, "scene", ".json");
        SceneFiles.save(scene, file);
        return file;
    }
}
