package app.wobble.web;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import app.wobble.editor.FakeUser;
import app.wobble.editor.Selection;
import app.wobble.export.Clip;
import app.wobble.export.Export;
import app.wobble.export.Format;
import app.wobble.export.FreshRun;
import app.wobble.export.Picture;
import app.wobble.export.PictureSize;
import app.wobble.export.Run;
import app.wobble.export.Shot;
import app.wobble.export.encode.Packing;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.io.SceneFiles;
import app.wobble.io.imports.ArtOptions;
import app.wobble.io.imports.Importable;
import app.wobble.render.Facets;
import app.wobble.render.Look;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Game assets in the programs that they are for: Phaser, three.js, the Khronos validator and Blender. */
class AssetTest extends InBrowser {
    private static final int FPS = 20;
    private static final List<Clip> IDLE_AND_JUMP = List.of(
            Clip.lasting(1, 2, FPS).named("idle").looping(true),
            Clip.lasting(3, 1.5, FPS).named("jump"));

    /** Defines {@code pose(clip, seconds)}, which gives the x, y pairs of each body's skinned vertices. */
    private static final String PLAYER = """
     window.THREE = await import('three');
     const {GLTFLoader} = await import('./three/examples/jsm/loaders/GLTFLoader.js');
     window.gltf = await new GLTFLoader().loadAsync(given[0]);
     window.meshes = gltf.scene.getObjectsByProperty('isSkinnedMesh', true);
     const mixer = new THREE.AnimationMixer(gltf.scene);
     window.pose = (clip, seconds) => {
       mixer.stopAllAction();
       mixer.clipAction(gltf.animations.find((each) => each.name === clip)).play();
       mixer.setTime(seconds);
       gltf.scene.updateMatrixWorld(true);
       return meshes.map((mesh) => Array.from({length: mesh.geometry.attributes.position.count},
         (_, i) => mesh.localToWorld(mesh.getVertexPosition(i, new THREE.Vector3())).toArray().slice(0, 2)));
     };
     """;

    @BeforeAll
    static void serveLibraries() throws IOException {
        for (String file : List.of(
                "three/build/three.module.js",
                "three/build/three.core.js",
                "three/examples/jsm/loaders/GLTFLoader.js",
                "three/examples/jsm/utils/BufferGeometryUtils.js",
                "three/examples/jsm/utils/SkeletonUtils.js",
                "phaser/dist/phaser.min.js")) {
            Files.createDirectories(folder.resolve(file).getParent());
            Files.copy(Browser.library(file.split("/", 2)[0]).resolveSibling(file), folder.resolve(file));
        }
    }

    @Test
    void phaserPlaysACharactersIdleAndJumpFromOneAtlas() throws Exception {
        Scene scene = character();
        Set<Long> hero = Set.of(scene.bodies().get(0).id());
        new Export(
                        Format.SHEET,
                        picture(),
                        IDLE_AND_JUMP,
                        new Shot(hero, null, hero),
                        new Packing(2, true, new Vec2(0.5, 1)))
                .save(new FreshRun(scene, "hero", 1), folder.resolve("hero.png"), share -> {});
        browser.openWith("<script src='phaser/dist/phaser.min.js'></script>");
        JsonNode tops = new ObjectMapper().readTree(browser.run("""
      const scene = await new Promise((ready) => new Phaser.Game({type: Phaser.CANVAS, width: 128, height: 128,
        transparent: true, audio: {noAudio: true}, scene: {
          preload() { this.load.atlas('hero', 'hero.png', 'hero.atlas.json'); },
          create() { ready(this); }}}));
      const {animations, meta} = scene.textures.get('hero').customData;
      const sprite = scene.add.sprite(64, 128, 'hero');
      const tops = {};
      for (const [key, names] of Object.entries(animations)) {
        scene.anims.create({key, frames: names.map((frame) => ({key: 'hero', frame})), frameRate: meta.fps});
        sprite.play(key);
        tops[key] = [];
        await until(() => {
          const first = scene.game.context.getImageData(0, 0, 128, 128).data.findIndex((value) => value > 0);
          if (first >= 0) tops[key].push(Math.floor(first / 4 / 128));
          return !sprite.anims.isPlaying;
        });
      }
      return Object.values(tops).map((rows) => [Math.min(...rows), Math.max(...rows)]);
      """));
        int idleHighest = tops.at("/0/0").asInt();
        assertThat(tops.at("/0/1").asInt() - idleHighest).as("it breathes").isPositive();
        assertThat(tops.at("/1/0").asInt())
                .as("the jump reaches the top of the frame")
                .isLessThan(8)
                .isLessThan(idleHighest - 15);
    }

    @Test
    void threeJsPlaysTheSameCharacterTexturedAndLooping() throws Exception {
        Scene scene = character();
        Path file = folder.resolve("hero.glb");
        new Export(Format.GLB, picture(), IDLE_AND_JUMP, Shot.WHOLE, Packing.GRID)
                .save(new FreshRun(scene, "hero", 1), file, share -> {});
        validateAndLoad(file);
        assertThat(browser.run(
                        "return [gltf.animations.map((clip) => clip.name), meshes[0].material.map.image.width > 100]"))
                .isEqualTo("[[\"idle\",\"jump\"],true]");
        String lowest =
                "const lowest = (clip) => Math.max(...Array.from({length: 28}, (_, i) => Math.min(...pose(clip, i / 20)[0].map((point) => point[1]))));";
        assertThat(browser.number(lowest + "return lowest('jump') - lowest('idle')"))
                .isGreaterThan(0.3);
        assertThat(
                        browser.number(
                                "return Math.abs(pose('idle', 0)[0][0][1] - pose('idle', gltf.animations[0].duration - 1e-4)[0][0][1])"))
                .isLessThan(1e-3);
    }

    /** A tear, rigid bodies, spawned copies, hulls and gas. */
    @ParameterizedTest
    @CsvSource({"tearing-cloth", "rag-doll", "machine", "welcome", "balloons"})
    void threeJsPlaysASceneAsItWasSimulated(String name) throws Exception {
        Scene scene = SceneFiles.load(ship(name)).scene();
        validateAndLoad(export(name));
        Run run = new FreshRun(scene, name, 1);
        for (int number : new int[] {0, 60, 171}) {
            List<BodyFrame> bodies = run.frame(number)
                    .presentBodies()
                    .filter(body -> !body.body().traits().hidden())
                    .toList();
            JsonNode seen = new ObjectMapper()
                    .readTree(browser.run(
                            "return pose(given[0], given[1] + 1e-6).filter((points) => points.some(([x, y]) => x || y))",
                            name,
                            number / 60.0));
            assertThat(seen).hasSize(bodies.size());
            for (BodyFrame body : bodies) {
                assertThat(seen).anyMatch(vertices -> matches(vertices, body));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"tearing-cloth", "rag-doll", "machine", "pip"})
    void blenderImportsItAndMovesItsVertices(String name) throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/blender")), "Blender is not installed");
        Frame frame = new FreshRun(SceneFiles.load(ship(name)).scene(), name, 1).frame(120);
        String printed = Browser.output(
                folder,
                "/usr/bin/blender",
                "--background",
                "--factory-startup",
                "--python-exit-code",
                1,
                "--python-expr",
                """
      import bpy, json, numpy
      numpy.bool = bool  # Blender 3.4 needs a name that NumPy has dropped.
      bpy.ops.wm.read_factory_settings(use_empty=True)
      bpy.ops.import_scene.gltf(filepath='NAME.glb')
      bpy.context.scene.frame_set(2 * bpy.context.scene.render.fps)
      graph = bpy.context.evaluated_depsgraph_get()
      skinned = [each.evaluated_get(graph) for each in bpy.data.objects if each.modifiers]
      print('POSE', json.dumps([[(each.matrix_world @ v.co).xz[:] for v in each.data.vertices] for each in skinned]))
      """.replace("NAME.glb", export(name).getFileName().toString()));
        JsonNode seen = new ObjectMapper().readTree(printed.substring(printed.indexOf("POSE") + 4));
        frame.presentBodies()
                .filter(body -> !body.body().traits().hidden())
                .forEach(body -> assertThat(seen).anyMatch(vertices -> matches(vertices, body)));
    }

    /** Whether each vertex is within a particle, and most particles have a vertex. One that is torn loose has none. */
    private static boolean matches(JsonNode vertices, BodyFrame body) {
        List<Vec2> points = new ArrayList<>();
        vertices.forEach(vertex ->
                points.add(new Vec2(vertex.get(0).asDouble(), vertex.get(1).asDouble())));
        boolean filled = Facets.trianglesOf(body).length > 0;
        BiPredicate<Vec2, Integer> near = (point, i) -> point.distanceTo(body.position(i))
                < 1e-3 + (filled ? 0 : Math.max(0.01, body.design(i).radius()));
        return points.stream()
                        .allMatch(point ->
                                IntStream.range(0, body.particleCount()).anyMatch(i -> near.test(point, i)))
                && 2
                                * IntStream.range(0, body.particleCount())
                                        .filter(i -> points.stream().anyMatch(point -> near.test(point, i)))
                                        .count()
                        > body.particleCount();
    }

    private static Path export(String name) throws Exception {
        Path file = folder.resolve(name + ".glb");
        new Export(Format.GLB, picture(), Clip.lasting(0, 3, FPS))
                .save(new FreshRun(SceneFiles.load(ship(name)).scene(), name, 1), file, share -> {});
        return file;
    }

    private static void validateAndLoad(Path file) throws Exception {
        assertThat(Browser.output(folder, Browser.program("node"), "-e", """
      require(process.argv[1]).validateBytes(new Uint8Array(fs.readFileSync(process.argv[2])))
        .then((report) => console.log(JSON.stringify(report.issues.messages.filter((each) => each.severity === 0))))
      """, Browser.library("gltf-validator"), file))
                .isEqualToIgnoringWhitespace("[]");
        browser.openWith(
                "<script type='importmap'>{\"imports\": {\"three\": \"./three/build/three.module.js\"}}</script>");
        browser.run(PLAYER, file.getFileName().toString());
    }

    private static Picture picture() {
        return new Picture(
                new PictureSize(128, 128), new Box(0, 0, 1, 1), false, Look.DEFAULT.withTransparent(true), null);
    }

    /** Imported, and directed in the inspector: it breathes, and at 3 s it crouches and jumps. */
    private static Scene character() throws IOException {
        FakeUser user = new FakeUser()
                .open(Importable.read(Path.of("docs/pip.svg"))
                        .toScene(new ArtOptions(1, 10, false))
                        .scene());
        user.editor.select(Selection.of(user.body(0)));
        user.toggle("Springs home")
                .slide("Place", 0)
                .direct("Stretch", "Sine")
                .slide("Swing", 0.05)
                .direct("Thrust y", "Keyframes");
        for (double[] keyframe : new double[][] {{3, 0}, {3.1, 40}, {3.3, 0}}) {
            user.editor.scrub((int) Math.round(60 * keyframe[0]));
            user.editor.playback().catchUp();
            user.slide("Thrust y", keyframe[1]);
        }
        return user.scene();
    }
}
