package app.wobble.editor;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.arrange.Importing;
import app.wobble.editor.controls.Control;
import app.wobble.editor.instruments.Instruments;
import app.wobble.editor.instruments.Plot;
import app.wobble.editor.tools.ToolKind;
import app.wobble.geometry.Vec2;
import app.wobble.instruments.Instrument;
import app.wobble.io.SceneFiles;
import app.wobble.io.imports.ArtOptions;
import app.wobble.io.imports.Importable;
import app.wobble.io.models.ModelSamples;
import app.wobble.scene.Scene;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * One document, edited at random while it plays. Each sitting pastes a shipped scene over it and has a seed of its own.
 * {@code -Dwobble.minutes=30} makes it a long run, and {@code -Dwobble.seed=N} is the first sitting's seed.
 */
class EnduranceTest {
    private static final Duration LENGTH = Duration.ofMinutes(Long.getLong("wobble.minutes", 0));
    private static final long FIRST_SEED = Long.getLong("wobble.seed", 1);

    private static final int ROUNDS = LENGTH.isZero() ? 20 : 200;

    /** Past this many particles bodies are deleted, so that the run stays one of many edits. */
    private static final int CROWD = 350;

    /** Past this many contacts all is cleared. Particles wider than their room take seconds for each frame. */
    private static final int JAM = 4 * CROWD;

    /** MB by which a full history and the collector's leavings may differ from the first sitting's. */
    private static final long SLACK = 32;

    private final ExecutorService worker = Executors.newCachedThreadPool();
    private final AtomicLong nanos = new AtomicLong();

    /** Whether steps seem slow, and so go to the worker. */
    private volatile boolean threaded;

    private final FakeUser user = new FakeUser(() -> nanos.addAndGet(threaded ? 4_000_000 : 0), this::work);
    private final Editor editor = user.editor;
    private final Instruments instruments = new Instruments(editor);
    private final Plot plot = new Plot(editor);
    private final List<Importable> imports = new ArrayList<>();

    @BeforeEach
    void readImports(@TempDir Path folder) throws IOException {
        for (String sample : List.of(ModelSamples.WEIGHT, ModelSamples.TRIANGLE, ModelSamples.BLOCKS)) {
            imports.add(Importable.read(Files.writeString(folder.resolve("sample"), sample)));
        }
        imports.add(Importable.read(Path.of("docs/pip.svg")));
        imports.add(Importable.ofText("Bi", Importable.DEFAULT_FONT));
    }

    @AfterEach
    void stopWorker() {
        worker.shutdown();
    }

    @Test
    void randomEditingWhileItPlaysThrowsNothingAndKeepsMemoryFlat(@TempDir Path folder) throws IOException {
        Instant end = Instant.now().plus(LENGTH);
        List<Long> heap = new ArrayList<>();
        for (long seed = FIRST_SEED; heap.size() < 2 || Instant.now().isBefore(end); seed++) {
            try {
                sit(seed, folder.resolve("edited.json"));
            } catch (RuntimeException | AssertionError fault) {
                throw new AssertionError("The sitting with seed " + seed + " failed", fault);
            }
            dropRecordings();
            heap.add(megabytesInUse());
            if (!LENGTH.isZero()) {
                System.out.printf(
                        "seed %d: %d MB after %d rounds%n", seed, heap.get(heap.size() - 1), heap.size() * ROUNDS);
            }
        }
        assertThat(heap).allMatch(megabytes -> megabytes <= heap.get(0) + SLACK);
    }

    private void sit(long seed, Path file) throws IOException {
        threaded = seed % 2 == 0;
        RandomEdits edits = new RandomEdits(user, seed);
        try (Stream<Path> shipped = Files.list(Path.of("scenes"))) {
            List<Path> scenes = shipped.filter(path -> path.toString().endsWith(".json"))
                    .sorted()
                    .toList();
            Scene next = SceneFiles.load(edits.oneOf(scenes)).scene();
            user.escape().editor.edit("Replace", scene -> next);
            editor.fitView();
        }
        for (int round = 0; round < ROUNDS; round++) {
            play(1 + edits.random.nextInt(4));
            edits.gesture();
            edits.command();
            edits.arrange();
            edits.direct();
            roam(edits);
            refresh();
            thinOut(edits);
            assertThat(user.notices).noneMatch(notice -> notice.contains("simulation stopped"));
            user.notices.clear();
            assertThat(editor.frame().bodies())
                    .allMatch(body -> Arrays.stream(body.positions()).allMatch(Double::isFinite));
            if (round % 20 == 19) {
                SceneFiles.save(user.scene(), file);
                assertThat(SceneFiles.load(file).scene()).isEqualTo(user.scene());
            }
        }
    }

    private void play(int ticks) {
        editor.setPlaying(true);
        for (int tick = 0; tick < ticks; tick++) {
            editor.playback().tick(1.0 / 50);
        }
    }

    /** What the window offers besides tools and the inspector. */
    private void roam(RandomEdits edits) throws IOException {
        switch (edits.random.nextInt(20)) {
            case 0 -> bringIn(edits);
            case 1, 2 -> edits.rewind();
            case 3 -> scrub(edits);
            case 4 -> editor.stepBack();
            case 5 -> editor.toggleLoop();
            case 6 -> editor.setLoop(null);
            case 7 -> editor.showGhost(edits.random.nextBoolean());
            case 8 -> instruments.show(edits.oneOf(List.of(Instrument.values())), edits.random.nextBoolean());
            case 9 -> plot.nextQuantity();
            case 10 -> editor.fitView();
            case 11 -> cut(edits.somewhere(), edits.somewhere());
            case 12 -> travel(edits.random.nextInt(12), edits.random.nextInt(12));
            default -> {}
        }
    }

    private void bringIn(RandomEdits edits) throws IOException {
        Importable source = edits.oneOf(imports);
        ArtOptions options = new ArtOptions(
                edits.random.nextDouble(0.5, 4), edits.random.nextInt(2, 12), edits.random.nextInt(5) == 0);
        if (source.isArtwork()) {
            new Importing(editor).addArtwork(source.toScene(options));
        } else {
            new Importing(editor).addModel(source.toScene(options));
        }
    }

    private void scrub(RandomEdits edits) {
        for (int i = 0; i < 3; i++) {
            editor.seek(edits.random.nextInt(editor.playback().recording().last() + 1));
            refresh();
        }
    }

    private void cut(Vec2 from, Vec2 to) {
        user.choose(ToolKind.KNIFE).play(1).drag(from.x(), from.y(), to.x(), to.y());
    }

    private void travel(int undos, int redos) {
        for (int step = 0; step < undos + redos; step++) {
            if (step < undos) {
                editor.undo();
            } else {
                editor.redo();
            }
        }
    }

    /** Reads all that the window would show. */
    private void refresh() {
        user.look();
        plot.setOpen(true);
        plot.data().peaks();
        plot.caption();

        user.shownSections().stream()
                .flatMap(section -> section.controls().stream())
                .forEach(EnduranceTest::read);
    }

    private static void read(Control control) {
        if (control instanceof Control.Knob knob) {
            knob.scale().format(knob.value().getAsDouble());
        } else if (control instanceof Control.Fields fields) {
            fields.entries().forEach(entry -> assertThat(entry.reading().get()).isNotNull());
        } else if (control instanceof Control.Text text) {
            assertThat(text.entry().reading().get()).isNotNull();
        } else if (control instanceof Control.Warning warning) {
            warning.help();
        }
    }

    private void thinOut(RandomEdits edits) {
        if (editor.frame().contacts().length / 2 > JAM) {
            user.commands.clearScene();
            user.commands.removeWalls();
        }
        while (user.scene().bodies().stream()
                        .mapToInt(body -> body.particles().size())
                        .sum()
                > CROWD) {
            editor.select(Selection.of(edits.oneOf(user.scene().bodies())));
            user.commands.deleteSelection();
        }
    }

    private void work(Runnable job) {
        if (threaded) {
            worker.execute(job);
        } else {
            job.run();
        }
    }

    /** They have a budget of their own, and their chance lengths would hide a leak. A reset keeps the run before. */
    private void dropRecordings() {
        editor.reset();
        editor.stepOnce();
        editor.playback().catchUp();
        editor.reset();
        refresh();
    }

    private static long megabytesInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20;
    }
}
