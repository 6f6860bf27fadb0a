package app.wobble.editor.instruments;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.FakeUser;
import app.wobble.editor.Selection;
import app.wobble.generate.BodyKind;
import app.wobble.generate.Grid;
import app.wobble.geometry.Vec2;
import app.wobble.instruments.Inks;
import app.wobble.instruments.Instrument;
import app.wobble.instruments.StrainScale;
import app.wobble.render.Layer;
import app.wobble.render.Theme;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Particle;
import app.wobble.scene.Rgba;
import app.wobble.scene.Spring;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstrumentsTest {
    private final FakeUser user = new FakeUser();
    private final Instruments instruments = new Instruments(user.editor);

    @ParameterizedTest
    @CsvSource({"4, 4", "3.92, 5", "3.5, 7", "2, 8", "0, 8", "4.2, 2", "8, 0"})
    void aSpringFourMetresLongTakesTheLegendsColourForItsStrain(double restLength, int band) {
        user.openRoomWith(Body.of(List.of(Particle.at(4, 5), Particle.at(8, 5)))
                .withSprings(List.of(Spring.between(0, 1).withLength(restLength))));
        instruments.show(Instrument.STRAIN, true);

        assertThat(colorsNear(6, 5)).contains(StrainScale.COLORS.get(band));
    }

    @ParameterizedTest
    @CsvSource({"1, 4", "1.2, 7", "0.95, 2"})
    void theCellsOfASolidTakeTheLegendsColourForTheirStrain(double stretch, int band) {
        user.openRoomWith(BodyKind.SOLID
                .applyTo(Grid.DEFAULT.at(6, 5))
                .mapParticles(particle -> particle.withStart(new Vec2(
                        6 + stretch * (particle.position().x() - 6),
                        particle.position().y()))));
        instruments.show(Instrument.STRAIN, true);

        assertThat(colorsNear(6, 5)).contains(StrainScale.COLORS.get(band));
    }

    @Test
    void aStretchedLinkIsColouredToo() {
        user.openRoomWith(ball(4, 5), ball(8, 5));
        user.open(user.scene().plus(new Link(0, 1, Spring.between(0, 0).withLength(2.0), null)));
        instruments.show(Instrument.STRAIN, true);

        assertThat(colorsNear(6, 5)).contains(StrainScale.COLORS.get(8));
    }

    @Test
    void squeezedAndStretchedDifferInBlueWhichRedGreenBlindEyesSee() {
        for (int step = 1; step <= StrainScale.RELAXED; step++) {
            int squeezed = StrainScale.COLORS.get(StrainScale.RELAXED - step);
            int stretched = StrainScale.COLORS.get(StrainScale.RELAXED + step);
            assertThat((squeezed & 0xff) - (stretched & 0xff)).isGreaterThan(100);
        }
    }

    @Test
    void anArrowReachesAsFarAsItsParticleTravelsInAFifthOfASecond() {
        user.openRoomWith(thrown(new Vec2(10, 0)));
        instruments.show(Instrument.VELOCITY, true);

        assertThat(isMarked(Instrument.VELOCITY, 4.9, 5)).isTrue();
        assertThat(isMarked(Instrument.VELOCITY, 5.2, 5)).isFalse();
    }

    @Test
    void aTrailShowsThePathUpToTheCursorAndNoFurther() {
        user.openRoomWith(thrown(new Vec2(6, 4))).play(20).pause();
        Vec2 passed = user.running(0).position(0);
        user.play(20).pause();
        assertThat(isMarked(Instrument.TRAILS, passed.x(), passed.y())).isTrue();

        user.editor.seek(10);

        assertThat(isMarked(Instrument.TRAILS, passed.x(), passed.y())).isFalse();
    }

    @Test
    void aWhiteBallsTrailShowsInTheLightTheme() {
        user.editor.setLook(user.editor.look().withTheme(Theme.LIGHT).with(Layer.GRID, false));
        user.openRoomWith(ball(6.5, 8).withColor(new Rgba(Theme.LIGHT.background())))
                .play(50)
                .pause();

        assertThat(isMarked(Instrument.TRAILS, 6.5, 6.5)).isTrue();
    }

    @Test
    void aSelectedBodyOfManyParticlesHasAsFewTrailsAsAnyOther() {
        List<Particle> row = IntStream.range(0, 20)
                .mapToObj(i -> Particle.at(2 + 0.4 * i, 8))
                .toList();
        user.openRoomWith(Body.of(row).withAllPairs(AllPairs.SPRINGS)).play(50).pause();

        user.editor.select(Selection.of(user.body(0)));

        assertThat(row.stream()
                        .filter(particle ->
                                isMarked(Instrument.TRAILS, particle.position().x(), 7)))
                .hasSize(4);
    }

    @Test
    void aBallShowsAContactOnTheFloorAndNoneInTheAir() {
        user.openRoomWith(ball(6, 0.5));
        assertThat(isMarked(Instrument.CONTACTS, 6, 0)).isFalse();

        user.play(45).pause();

        assertThat(isMarked(Instrument.CONTACTS, 6, 0)).isTrue();
    }

    @Test
    void theCentreOfMassLiesTowardTheHeavyEndAndIgnoresPins() {
        user.openRoomWith(Body.of(List.of(
                Particle.at(2, 5).withMass(3),
                Particle.at(10, 5).withMass(1),
                Particle.at(6, 8).withPinned(true))));

        assertThat(isMarked(Instrument.CENTRE_OF_MASS, 4, 5)).isTrue();
        assertThat(isMarked(Instrument.CENTRE_OF_MASS, 6, 5)).isFalse();
    }

    @Test
    void instrumentsOutliveBodiesComingAndGoingAndLeaveNoMarkWhenOff() {
        Arrays.stream(Instrument.values()).forEach(instrument -> instruments.show(instrument, true));
        user.openRoomWith(ball(3, 5), Body.of(List.of()), ball(6, 5)).play(10);
        user.editor.edit("Swap", scene -> scene.withBodies(List.of(user.body(2), ball(9, 5))));
        user.play(10).pause();
        int[] marked = user.look();

        Arrays.stream(Instrument.values()).forEach(instrument -> instruments.show(instrument, false));

        assertThat(Arrays.equals(user.look(), marked)).isFalse();
        assertThat(user.look()).doesNotContain(Inks.CENTRE);
    }

    private boolean isMarked(Instrument instrument, double x, double y) {
        instruments.show(instrument, false);
        List<Integer> plain = colorsNear(x, y);
        instruments.show(instrument, true);
        return !colorsNear(x, y).equals(plain);
    }

    private List<Integer> colorsNear(double x, double y) {
        int[] pixels = user.look();
        Vec2 pixel = user.editor.camera().viewport().toPixel(new Vec2(x, y));
        int width = (int) user.editor.camera().viewport().width();
        return IntStream.range(0, 25)
                .mapToObj(i -> pixels[((int) pixel.y() + i / 5 - 2) * width + (int) pixel.x() + i % 5 - 2])
                .toList();
    }

    private static Body ball(double x, double y) {
        return Body.of(List.of(Particle.at(x, y)));
    }

    private static Body thrown(Vec2 velocity) {
        return ball(3, 5).mapParticles(particle -> particle.withVelocity(velocity));
    }
}
