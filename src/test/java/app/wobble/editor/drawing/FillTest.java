package app.wobble.editor.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.FakeUser;
import app.wobble.editor.tools.ToolKind;
import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FillTest {
    private final FakeUser user = new FakeUser();

    @Test
    void aHandBuiltConcaveFrameStandsOnceItIsFilled() {
        List<Vec2> corners =
                List.of(new Vec2(4, 1), new Vec2(7, 1), new Vec2(7, 2), new Vec2(5, 2), new Vec2(5, 4), new Vec2(4, 4));
        user.choose(ToolKind.PARTICLE);
        corners.forEach(user::click);
        user.choose(ToolKind.SPRING);
        corners.forEach(user::click);
        Scene frame = user.click(corners.get(0)).escape().scene();

        Fill.selection(user.editor);
        assertThat(user.body(0).skin()).isEqualTo(Skin.CELLS);
        assertThat(area()).isBetween(4.99, 5.01);
        assertThat(user.play(240).bounds(0).height()).isGreaterThan(2.6);
        user.editor.undo();
        assertThat(user.scene()).isEqualTo(frame);
    }

    @Test
    void aWideFrameGetsInnerParticlesAndKeepsItsOwnSticksAndPins() {
        Body frame = frame(ring(16, 2), loop(0, 16).map(spring -> spring.withRigid(true)))
                .mapParticles(
                        particle -> particle.withPinned(particle.position().y() > 5.99));
        fill(frame);
        assertThat(user.body(0).particles())
                .hasSizeGreaterThan(20)
                .filteredOn(Particle::pinned)
                .hasSize(1);
        assertThat(user.body(0).springs()).containsAll(frame.springs()).doesNotHaveDuplicates();
    }

    @Test
    void aSquareWithCrossedBracesOnlyGainsCells() {
        fill(frame(
                new Box(2, 2, 3, 3).corners(),
                Stream.concat(loop(0, 4), Stream.of(Spring.between(0, 2), Spring.between(1, 3)))));
        assertThat(user.body(0).cells()).hasSize(2);
        assertThat(user.body(0).springs()).hasSize(6);
    }

    @Test
    void aLoopThatFloatsWithinAnotherIsAHole() {
        fill(frame(
                Stream.concat(ring(12, 2).stream(), ring(8, 1).stream()).toList(),
                Stream.concat(loop(0, 12), loop(12, 8))));
        assertThat(user.running(0).loops()).hasSize(2);
    }

    @Test
    void aLooseParticleWithinIsTiedIn() {
        fill(frame(
                Stream.concat(ring(6, 2).stream(), Stream.of(new Vec2(6.2, 4))).toList(), loop(0, 6)));
        assertThat(user.body(0).springs()).filteredOn(spring -> spring.b() == 6).hasSizeGreaterThan(2);
    }

    @Test
    void aFrameThatHasCollapsedRisesToItsShape() {
        user.openRoomWith(frame(ring(12, 1), loop(0, 12))).play(300);
        Fill.selection(user.editor);
        assertThat(user.play(300).bounds(0).height()).isGreaterThan(1.6);
    }

    @Test
    void anOpenChainOrASolidBodyIsRefusedWithAReason() {
        fill(frame(ring(6, 2), loop(0, 6).skip(1)));
        assertThat(user.canUndo()).isFalse();
        fill(frame(ring(6, 2), loop(0, 6)));
        user.commands.selectAll();
        Fill.selection(user.editor);
        assertThat(user.notices).hasSize(2);
        assertThat(user.notices.get(0)).contains("closed loop");
        assertThat(user.notices.get(1)).contains("filled already");
    }

    @Test
    void anyTangleOfSpringsOnAGridIsFilledOrRefused() {
        Random random = new Random(4);
        for (int i = 0; i < 300; i++) {
            List<Vec2> joints = Stream.generate(() -> new Vec2(0.7 * random.nextInt(6), 0.7 * random.nextInt(6)))
                    .limit(10)
                    .toList();
            Stream<Spring> chords = Stream.generate(() -> Spring.between(random.nextInt(5), 5 + random.nextInt(5)));
            fill(frame(joints, Stream.concat(loop(0, 10), chords.limit(random.nextInt(15)))));
            assertThat(area()).isBetween(0.0, 3.5 * 3.5 + 1e-9);
        }
        assertThat(user.notices).allMatch(notice -> notice.contains("closed loop"));
    }

    private void fill(Body frame) {
        Fill.selection(user.openRoomWith(frame).editor);
    }

    private double area() {
        return user.running(0).loops().stream()
                .mapToDouble(loop ->
                        Polygons.signedArea(Polygons.select(user.running(0).positions(), loop)))
                .sum();
    }

    private static Body frame(List<Vec2> joints, Stream<Spring> springs) {
        return Body.of(joints.stream().map(Particle::at).toList()).withSprings(springs.toList());
    }

    private static List<Vec2> ring(int count, double radius) {
        return IntStream.range(0, count)
                .mapToObj(i -> new Vec2(6, 4).plus(Vec2.polar(radius, Numbers.TAU * i / count)))
                .toList();
    }

    private static Stream<Spring> loop(int first, int count) {
        return IntStream.range(0, count).mapToObj(i -> Spring.between(first + i, first + (i + 1) % count));
    }
}
