package app.wobble.game;

import static app.wobble.game.Props.CRANE;
import static app.wobble.game.Props.FLOOR;
import static app.wobble.game.Props.SPACE;
import static app.wobble.game.Props.ball;
import static app.wobble.game.Props.box;
import static app.wobble.game.Props.car;
import static app.wobble.game.Props.game;
import static app.wobble.game.Props.peg;
import static app.wobble.game.Props.positions;
import static app.wobble.game.Props.run;
import static app.wobble.game.Props.shipped;
import static app.wobble.game.Props.slab;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import app.wobble.game.Props.Make;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Drive;
import app.wobble.scene.InvalidSceneException;
import app.wobble.scene.Limits;
import app.wobble.scene.Link;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Owner;
import app.wobble.scene.Property;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Spawn;
import app.wobble.scene.Spring;
import app.wobble.scene.Target;
import app.wobble.scene.Zone;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is added and removed between two steps. */
class WaitingEditsTest {
    @Test
    void theCallsAllocateNoMoreAmongThousandsOfBodiesThanAmongTen() throws Exception {
        Scene car = car();
        Game few = crowd(10);
        Game many = crowd(4000);
        long amongFew = Long.MAX_VALUE;
        long amongMany = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            amongFew = Math.min(amongFew, bytesToEdit(few, car));
            amongMany = Math.min(amongMany, bytesToEdit(many, car));
        }
        // One copy of the list of bodies would take 4 bytes for each.
        assertThat(amongMany).isLessThan(amongFew + 4 * 4000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"car", "machine", "rafts", "jumping-slime", "balloons"})
    void anAddedSceneRunsAsItDoesByItself(String name) throws Exception {
        Scene scene = shipped(name);
        Game alone = new Game(scene);
        Game host = new Game(Scene.of(ball("first", 0, 0))
                .plus(slab("first", 0, 0, 1, 1))
                .withSettings(scene.settings())
                .withDrives(scene.drives().stream()
                        .filter(drive -> drive.target().toString().startsWith("world."))
                        .toList()));
        host.add(scene, Vec2.ZERO);
        host.body("first").remove();
        host.obstacle("first").remove();
        run(alone, 30);
        run(host, 30);
        assertThat(host.bodies())
                .zipSatisfy(
                        alone.bodies(),
                        (added, own) -> assertThat(added.center().distanceTo(own.center()))
                                .isLessThan(1e-6));
    }

    @Test
    void whatIsNewCanBeFoundSteeredAndJoinedBeforeAnyStep() {
        Game game = game(SPACE, peg("peg", 0, 0), ball("old", 9, 9));
        BodyHandle shot = game.add(ball("shot", 5, 5));
        shot.setCenter(new Vec2(2, 0));
        shot.set("material.bounce", 0.25);
        game.body("old").remove();
        LinkHandle rod = game.join(game.body("peg"), shot, Spring.stick(0, 0));
        assertThat(game.queryPoint(new Vec2(2, 0))).containsExactly(shot);
        assertThat(game.queryPoint(new Vec2(9, 9))).isEmpty();
        assertThat(game.link("peg to shot")).isSameAs(rod);
        assertThat(rod.get("length")).isEqualTo(2);
        rod.set("length", 3);
        run(game, 60);
        assertThat(shot.center().x()).isGreaterThan(2.9);
        assertThat(shot.get("material.bounce")).isEqualTo(0.25);
    }

    @Test
    void aDesignCountsInTheGamesListsAtOnce() throws Exception {
        Game game = new Game(Scene.of(ball("first", -9, 0), ball("second", -7, 0))
                .plus(slab("first", 5, 0, 6, 1))
                .plus(slab("second", 7, 0, 8, 1)));
        List<Handle> car = game.add(car(), Vec2.ZERO);
        game.add(CRANE, Vec2.ZERO);
        game.body("first").remove();
        game.obstacle("first").remove();
        for (int step = 0; step < 2; step++) {
            int pinnedTo = game.body("rider").design().particles().get(0).pinnedTo();
            assertThat(game.obstacles().get(pinnedTo).name()).isEqualTo("arm");
            assertThat(game.bodies().stream().map(body -> body.design().motor()).filter(motor -> motor != null))
                    .isNotEmpty()
                    .allMatch(motor -> game.bodies().get(motor.against()) == car.get(0));
            game.step();
        }
    }

    @Test
    void whatComesAndGoesBeforeAStepLeavesNoTrace() throws Exception {
        Scene scene = Scene.of(Make.CLUSTER.at(0, 1), Make.CRATE.at(0.2, 2.5)).withSettings(FLOOR);
        Game quiet = new Game(scene);
        Game busy = new Game(scene);
        for (int i = 0; i < 60; i++) {
            BodyHandle visitor = busy.add(Make.SOLID.at(0, 1));
            busy.join(busy.bodies().get(0), visitor, Spring.between(0, 0));
            visitor.remove();
            assertThat(run(busy, 1)).isEqualTo(run(quiet, 1));
        }
        assertThat(positions(busy)).isEqualTo(positions(quiet));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRopeThatIsTiedAgainJustAsItWasHolds(boolean driven) {
        Game game = game(Settings.DEFAULT, peg("peg", 0, 0), ball("bob", 0, -1));
        Spring rope = Spring.stick(0, 0).withLength(1.0);
        LinkHandle first = game.join(game.body("peg"), game.body("bob"), rope);
        if (driven) {
            first.set("length", 1.1);
        }
        run(game, 5);
        game.cut(new Vec2(-1, -0.5), new Vec2(1, -0.5));
        LinkHandle second = game.join(game.body("peg"), game.body("bob"), rope);
        run(game, 60);
        assertThat(game.links()).containsExactly(second);
        assertThat(game.body("bob").center().y()).isCloseTo(-1, within(0.01));
    }

    @Test
    void parallelLinksKeepTheirOwnLengthsAsOthersComeAndGo() {
        Game game = game(SPACE, peg("left", 0, 0), peg("right", 1, 0));
        List<LinkHandle> links = new ArrayList<>();
        for (int length = 2; length <= 4; length++) {
            links.add(game.join(game.body("left"), game.body("right"), Spring.between(0, 0)));
            links.get(links.size() - 1).set("length", length);
        }
        links.remove(0).remove();
        run(game, 2);
        assertThat(links).extracting(link -> link.get("length")).containsExactly(3.0, 4.0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aNumberThatWasSetOutlastsTheZoneThatPressedItsKey(boolean hasOtherKey) {
        Drive boost = Drive.of(Target.of(Owner.BODY, 0, Property.THRUST_X))
                .withKeys(hasOtherKey ? Map.of("boost", 5.0, "Up", 1.0) : Map.of("boost", 5.0));
        Game game = new Game(Scene.of(ball("rocket", 0, 0))
                .plus(Zone.of(box(5, 5, 6, 6)).withPresses("boost"))
                .plus(boost));
        game.body("rocket").set("thrust[0]", 3);
        game.zones().get(0).remove();
        run(game, 60);
        assertThat(game.body("rocket").velocity().x()).isCloseTo(3, within(0.05));
    }

    @Test
    void aPausedGameLetsGoOfWhatWasRemoved() {
        Game game = game(SPACE, ball("kept", 0, 0));
        BodyHandle first = game.add(ball("preview", 2, 0));
        WeakReference<Object> built = new WeakReference<>(first.live());
        first.remove();
        for (int i = 0; i < 500; i++) {
            game.add(ball("preview", 2, 0)).remove();
        }
        System.gc();
        assertThat(built.get()).isNull();
        assertThat(game.bodies()).extracting(Handle::name).containsExactly("kept");
    }

    @Test
    void aNewBodyDoesNotWakeAFarOneWhoseLinkWasCut() {
        Game game = game(SPACE, ball("left", 0, 0), ball("right", 2, 0), ball("below", 0, -2));
        game.join(game.body("left"), game.body("right"), Spring.between(0, 0));
        game.join(game.body("left"), game.body("below"), Spring.between(0, 0));
        game.cut(new Vec2(1, -0.5), new Vec2(1, 0.5));
        run(game, 120);
        game.add(ball("far", 50, 0));
        game.step();
        assertThat(game.body("left").live().asleep).isTrue();
    }

    @Test
    void whatWaitsCountsTowardTheLimitsAndARemovalMakesRoom() {
        // Its copies are counted, but are not built until they come.
        int third = Limits.PARTICLES / 3;
        Scene fountain = Scene.of(ball("drop", 0, 0).withSpawn(new Spawn(1000, 1.0, third, null)));
        Game game = new Game(fountain);
        game.add(fountain, Vec2.ZERO);
        game.add(fountain, Vec2.ZERO);
        List<BodyHandle> last = new ArrayList<>();
        while (last.size() < Limits.PARTICLES - 3 * third) {
            last.add(game.add(ball("last", last.size(), 5)));
        }
        assertThatExceptionOfType(InvalidSceneException.class)
                .isThrownBy(() -> game.add(ball("over", 0, 9)))
                .withMessageContaining("500,000 particles");
        assertThat(game.bodies()).isEqualTo(last);
        last.remove(0).remove();
        last.add(game.add(ball("instead", 0, 9)));
        game.step();
        assertThat(game.bodies()).isEqualTo(last);
        assertThat(game.body("instead").center().y()).isCloseTo(9 - 9.81 / 7200, within(1e-6));
    }

    @Test
    void automaticNamesAreNeverGivenTwice() {
        Body plain = ball(null, 0, 0);
        Game game = new Game(Scene.of(plain, plain.duplicate().withName("body 4")));
        Obstacle block = Obstacle.of(box(5, 5, 6, 6));
        game.add(block).remove();
        game.add(plain).remove();
        assertThat(game.add(block).name()).isEqualTo("obstacle 2");
        assertThat(game.add(plain).name()).isEqualTo("body 6");
    }

    /** Balls in pairs, apart from each other. */
    private static Game crowd(int count) {
        return new Game(Scene.EMPTY
                .withSettings(SPACE)
                .withBodies(IntStream.range(0, count)
                        .mapToObj(i -> ball(null, 2 * (i % 100), 20 + 2 * (i / 100)))
                        .toList())
                .withLinks(IntStream.range(0, count / 2)
                        .mapToObj(i -> Link.between(2 * i, 0, 2 * i + 1, 0))
                        .toList()));
    }

    private static long bytesToEdit(Game game, Scene car) {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        game.step();
        BodyHandle first = game.bodies().get(0);
        BodyHandle second = game.bodies().get(1);
        long before = threads.getCurrentThreadAllocatedBytes();
        first.remove();
        BodyHandle shot = game.add(ball(null, 0, 0));
        shot.setVelocity(new Vec2(1, 0));
        shot.set("thrust[0]", 1);
        game.join(second, shot, Spring.between(0, 0)).remove();
        ((BodyHandle) game.add(car, new Vec2(-50, 0)).get(0)).remove();
        game.add(slab("slab", -9, -9, -8, -8)).remove();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
