package app.wobble.editor.direction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.editor.FakeBoard;
import app.wobble.editor.FakeUser;
import app.wobble.editor.arrange.Arranging;
import app.wobble.editor.arrange.Clipping;
import app.wobble.editor.arrange.Importing;
import app.wobble.editor.tools.ToolKind;
import app.wobble.generate.BodyKind;
import app.wobble.geometry.Vec2;
import app.wobble.io.imports.ArtOptions;
import app.wobble.io.imports.Importable;
import app.wobble.io.imports.Imported;
import app.wobble.physics.Runs;
import app.wobble.render.Framing;
import app.wobble.scene.Keyframe;
import app.wobble.scene.Label;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.frame.Frame;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Directing a scene in the editor, with no JSON. */
class DirectingTest {
    private final FakeUser user = new FakeUser();
    private final LaneCommands lanes = new LaneCommands(user.editor);

    @Test
    void aDrivenControlShowsItsPresentValueAndSetsItsOwn() {
        user.choose(ToolKind.BOX_OBSTACLE)
                .click(6, 4)
                .direct("Offset y", "Sine")
                .slide("Swing", 2)
                .slide("Frequency", 0.5)
                .play(30);
        assertThat(user.reading("Offset y")).isCloseTo(2, within(1e-9));
        user.slide("Offset y", 1);
        assertThat(user.reading("Offset y")).isCloseTo(3, within(1e-9));
        assertThat(user.scene().obstacles().get(0).offset().y()).isEqualTo(1);
        assertThat(user.direct("Offset y", "Sine").scene().drives()).isEmpty();
    }

    @Test
    void aSliderSetsAKeyframeAtTheCursorOnceItsNumberHasAny() {
        user.direct("Gravity", "Keyframes").editor.scrub(120);
        user.slide("Gravity", 5, 2);
        assertThat(user.scene().drives().get(0).keyframes()).containsExactly(Keyframe.of(0, -9.81), Keyframe.of(2, -2));
        assertThat(user.scene().settings().gravity().y()).isEqualTo(-9.81);
        user.editor.scrub(60);
        assertThat(user.reading("Gravity")).isCloseTo((9.81 + 2) / 2, within(1e-9));
    }

    @Test
    void movingOrTurningAnAnimatedObstacleSetsAKeyframeAndShowsItsPath() {
        Shape shape = user.choose(ToolKind.BOX_OBSTACLE)
                .click(3, 2)
                .push("Animate")
                .scene()
                .obstacles()
                .get(0)
                .shape();
        user.editor.scrub(60);
        user.choose(ToolKind.SELECT).drag(2.4, 2, 8.4, 6);
        new Arranging(user.editor).turn(6);
        int[] withPath = user.escape().look();
        assertThat(user.scene().obstacles().get(0).shape()).isEqualTo(shape);
        assertThat(Runs.after(user.scene(), 1).obstacles().get(0)).satisfies(end -> {
            assertThat(end.to().distanceTo(new Vec2(9, 6))).isLessThan(1e-3);
            assertThat(end.angle()).isCloseTo(Math.PI / 2, within(1e-3));
        });
        Vec2 onPath = user.editor.camera().viewport().toPixel(new Vec2(4.5, 3));
        int pixel = 800 * (int) onPath.y() + (int) onPath.x();
        user.editor.playMode().begin();
        assertThat(user.look()[pixel]).isNotEqualTo(withPath[pixel]);
    }

    @Test
    void keyframesAreAddedDraggedEasedCopiedAndDeletedWithUndo() {
        Scene begun = user.direct("Air drag", "Keyframes").scene();
        Lane lane = Lane.allOf(begun).get(0);
        lanes.add(lane, 1);
        user.slide("Air drag", 4);
        lanes.drag(lane, 1, 1.5);
        lanes.drag(lane, 1, 2);
        user.editor.commit();
        lanes.ease(lane, 2, Keyframe.Ease.STEP);
        lanes.copy(lane, 2);
        lanes.paste(lane, 3);
        lanes.delete(lane, 0);
        assertThat(user.scene().drives().get(0).keyframes())
                .containsExactly(new Keyframe(2, 4, Keyframe.Ease.STEP), new Keyframe(3, 4, Keyframe.Ease.STEP));
        IntStream.range(0, 6).forEach(step -> user.editor.undo());
        assertThat(user.scene()).isEqualTo(begun);
        lanes.delete(lane, 0);
        assertThat(user.scene().drives()).isEmpty();
    }

    @Test
    void aPinDroppedOnAnObstacleRidesOnItUntilItIsDraggedOff() {
        user.choose(ToolKind.BOX_OBSTACLE)
                .drag(5, 7, 7, 7.3)
                .choose(ToolKind.ROPE)
                .drag(6, 7, 6, 4);
        assertThat(user.body(0).particles().get(0).pinnedTo()).isZero();
        user.choose(ToolKind.SELECT).drag(5.3, 7.15, 7.3, 7.15);
        assertThat(user.running(0).position(0).distanceTo(new Vec2(8, 7))).isLessThan(1e-9);
        user.slide("Offset y", 1);
        assertThat(user.distance(0, 8, 6.5)).isLessThan(1e-9);
        user.escape().drag(8, 8, 3, 8);
        assertThat(user.body(0).particles().get(0)).matches(pin -> pin.pinned() && pin.pinnedTo() == null);
    }

    @Test
    void aPinDroppedDuringARunIsAtTheSamePlaceOnItsObstacleInTheNext() {
        user.choose(ToolKind.CIRCLE_OBSTACLE)
                .drag(4, 6, 5, 6)
                .slide("Sway x", 2)
                .slide("Period", 4)
                .play(60)
                .pause()
                .choose(ToolKind.ROPE)
                .drag(6, 6, 6, 3);
        assertThat(user.running(0).position(0).distanceTo(new Vec2(6, 6))).isLessThan(1e-9);
        assertThat(user.scene().obstacles().get(0).collide())
                .as("The rope hangs within it")
                .isFalse();
        user.play(20).pause().commands.keepPose();
        user.editor.reset();
        assertThat(user.running(0).position(0).distanceTo(new Vec2(4, 6))).isLessThan(1e-9);
        assertThat(user.running(0).position(1).distanceTo(new Vec2(4, 6))).isLessThan(0.3);
    }

    @Test
    void playModeGivesTheKeysToTheSceneAndTheRunRewindsExactly() {
        user.choose(ToolKind.GRID)
                .click(6, 1)
                .choose(ToolKind.SELECT)
                .click(6, 1)
                .preset("Rubber")
                .direct("Stretch", "Keyboard");
        PlayMode mode = user.editor.playMode();
        Scene scene = user.scene();
        assertThat(PlayMode.keysOf(scene)).containsExactly(Map.entry("Space", List.of("stretch")));
        user.toolbox.togglePlayMode();
        user.play(30);
        mode.hold("Space", true);
        user.play(60).drag(1, 8, 2, 7);
        mode.hold("Space", false);
        user.play(25);
        assertThat(user.bounds(0).bottom()).isGreaterThan(0.5);
        assertThat(user.scene()).isEqualTo(scene);
        double[] aloft = user.running(0).positions();
        user.play(60).toolbox.togglePlayMode();
        user.editor.seek(115);
        user.editor.edit("Rename", same -> same.withTitle("jump"));
        assertThat(user.running(0).positions()).isEqualTo(aloft);
    }

    @Test
    void aRunThatBranchesWhileAKeyWasHeldLetsGoOfIt() {
        user.choose(ToolKind.GRID)
                .click(6, 1)
                .choose(ToolKind.SELECT)
                .click(6, 1)
                .direct("Thrust y", "Keyboard")
                .toolbox
                .togglePlayMode();
        user.editor.playMode().hold("Up", true);
        user.play(30).toolbox.togglePlayMode();
        user.editor.seek(15);
        user.slide("Friction", 1).play(30);
        assertThat(user.editor.frame().direction().values()).containsExactly(0);
    }

    @Test
    void thePointerShovesATitleWhichSpringsBackReadable() throws IOException {
        Scene letters = Importable.ofText("Hi", Importable.DEFAULT_FONT)
                .toScene(new ArtOptions(3, 12, false, BodyKind.SOLID))
                .scene();
        new Importing(user.editor).addArtwork(new Imported(Titles.of(letters, true), List.of()));
        Vec2 home = user.play(120).running(0).center();
        user.toolbox.togglePlayMode();
        user.moveTo(home.x(), home.y()).play(20);
        assertThat(user.running(0).center().distanceTo(home)).isGreaterThan(0.5);
        user.moveTo(1, 1).play(240);
        assertThat(user.running(0).center().distanceTo(home)).isLessThan(0.01);
        assertThat(user.running(0).angle()).isCloseTo(0, within(0.01));
    }

    @Test
    void zonesAreDrawnPickedReshapedAndDeleted() {
        user.choose(ToolKind.ZONE)
                .drag(1, 0, 12, 3)
                .choose(ToolKind.GRID)
                .click(6, 5)
                .play(400)
                .pause();
        assertThat(user.bounds(0).center().y()).isCloseTo(3, within(0.2));
        user.choose(ToolKind.SELECT).click(2, 1).drag(2, 1, 2.5, 2).drag(12.5, 4, 12.5, 6);
        assertThat(user.scene().zones().get(0).shape().bounds())
                .satisfies(box -> assertThat(new double[] {box.left(), box.bottom(), box.top()})
                        .containsExactly(new double[] {1.5, 1, 6}, within(1e-9)));
        user.click(3, 2).commands.deleteSelection();
        assertThat(user.scene().zones()).isEmpty();
    }

    @Test
    void aTriggersKeyIsRenamedInTheDrivesThatUseIt() {
        user.choose(ToolKind.ZONE)
                .pick("Kind", "trigger")
                .click(6, 2)
                .direct("Air drag", "Keyboard")
                .pick("Key 1", "trigger 1")
                .type("Presses", "gate");
        assertThat(user.scene().drives().get(0).keys()).containsOnlyKeys("gate");
        user.commands.deleteSelection();
        assertThat(user.scene().drives()).isEmpty();
    }

    @Test
    void aLabelOnABodyTravelsWithItAndSoDoesTheView() {
        user.choose(ToolKind.GRID)
                .click(6, 6)
                .choose(ToolKind.LABEL)
                .click(6, 6.5)
                .type("Text", "1 kg")
                .choose(ToolKind.VIEW)
                .drag(4, 5, 8, 8)
                .click(6, 5.5)
                .play(30);
        Frame frame = user.editor.frame();
        assertThat(frame.placeOf(user.scene().labels().get(0)).y()).isCloseTo(6.5 - 9.81 / 8, within(1e-6));
        assertThat(Framing.following(Framing.viewOf(frame), frame).bottom()).isCloseTo(5 - 9.81 / 8, within(1e-6));
    }

    @Test
    void aBodyThatIsYetToComeCanBePickedAndMovedButNotGrabbed() {
        user.choose(ToolKind.GRID)
                .click(6, 6)
                .choose(ToolKind.SELECT)
                .click(6, 6)
                .toggle("Spawns")
                .slide("First at", 5)
                .play(10)
                .drag(6, 6, 3, 6);
        assertThat(user.running(0).present()).isFalse();
        assertThat(user.body(0).startCenter().x()).isCloseTo(3, within(1e-9));
        assertThat(user.notices).isEmpty();
    }

    @Test
    void aCopyBringsItsDrivesSlidersPinsAndLabels() {
        user.choose(ToolKind.BOX_OBSTACLE)
                .drag(2, 7, 4, 7.3)
                .direct("Offset x", "Sine")
                .direct("Frequency", "Slider for the viewer")
                .direct("Gravity", "Sine")
                .choose(ToolKind.ROPE)
                .drag(3, 7, 3, 4)
                .choose(ToolKind.LABEL)
                .click(3, 5);
        user.commands.selectAll();
        new Clipping(user.editor, new FakeBoard()).duplicate();
        Scene scene = user.scene();
        assertThat(scene.drives())
                .map(drive -> drive.target().toString())
                .containsExactly("obstacles[0].offset[0]", "world.gravity[1]", "obstacles[1].offset[0]");
        assertThat(scene.sliders())
                .map(slider -> slider.target().toString())
                .containsExactly("drives[0].sine.frequency", "drives[2].sine.frequency");
        assertThat(scene.bodies())
                .map(rope -> rope.particles().get(0).pinnedTo())
                .containsExactly(0, 1);
        assertThat(scene.labels()).map(Label::body).containsExactly(0, 1);
    }

    @Test
    void theFirstWindBringsAirForItToActThrough() {
        user.choose(ToolKind.CLOTH).click(6, 6).slide("Wind x", 8).play(90);
        assertThat(user.bounds(0).right()).isGreaterThan(9);
    }
}
