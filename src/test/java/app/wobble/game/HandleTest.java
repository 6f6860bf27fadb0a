package app.wobble.game;

import static app.wobble.game.Props.FLOOR;
import static app.wobble.game.Props.SPACE;
import static app.wobble.game.Props.assertNear;
import static app.wobble.game.Props.ball;
import static app.wobble.game.Props.box;
import static app.wobble.game.Props.game;
import static app.wobble.game.Props.peg;
import static app.wobble.game.Props.positions;
import static app.wobble.game.Props.run;
import static app.wobble.game.Props.shipped;
import static app.wobble.game.Props.slab;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import app.wobble.game.Props.Make;
import app.wobble.generate.Ball;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Spawn;
import app.wobble.scene.Spring;
import app.wobble.scene.Zone;
import java.util.List;
import org.junit.jupiter.api.Test;

class HandleTest {
    @Test
    void linksPinsAndDrivesFollowWhenEarlierThingsGo() {
        Body rider = ball("rider", 6, 5).mapParticles(pin -> pin.withPinnedTo(1));
        Scene scene = Scene.of(ball("spare", -9, 0), peg("peg", 0, 5), ball("bob", 0, 3), ball("rocket", 20, 0))
                .plus(slab("spare", -5, 8, -4, 9))
                .plus(slab("arm", 5, 8, 7, 9))
                .plus(rider)
                .plus(Link.between(0, 0, 1, 0))
                .plus(Link.between(1, 0, 2, 0).withSpring(Spring.stick(0, 0)));
        Game game = new Game(scene);
        BodyHandle bob = game.body("bob");
        LinkHandle rod = game.link("peg to bob");
        game.body("rocket").set("thrust[1]", 9.81);
        rod.set("length", 3);
        game.body("spare").remove();
        game.obstacle("spare").remove();
        game.obstacle("arm").moveTo(new Vec2(6.5, 8.5));
        run(game, 120);
        assertThat(game.links()).containsExactly(rod);
        assertThat(rod.bodyB()).isSameAs(bob).isSameAs(game.body("bob"));
        assertThat(bob.center().distanceTo(new Vec2(0, 5))).isCloseTo(3, within(0.01));
        assertNear(game.body("rocket").center(), 20, 0, 1e-6);
        assertNear(game.body("rider").center(), 6.5, 5, 1e-6);
    }

    @Test
    void aPinStaysWhereItIsWhenItsObstacleGoes() {
        Game game = new Game(Scene.EMPTY
                .plus(slab("arm", -1, 3, 1, 4).withSpin(1))
                .plus(ball("rider", 0, 0).mapParticles(pin -> pin.withPinnedTo(0))));
        run(game, 30);
        Vec2 place = game.body("rider").center();
        game.obstacle("arm").remove();
        run(game, 30);
        assertThat(game.body("rider").center()).isEqualTo(place);
    }

    @Test
    void aStaleHandleSaysSoAndASnapshotBringsItBack() {
        Game game = game(SPACE, ball("coin", 0, 0));
        BodyHandle coin = game.body("coin");
        GameSnapshot before = game.snapshot();
        coin.remove();
        BodyHandle late = game.add(ball("late", 3, 0));
        assertThat(coin.exists()).isFalse();
        assertThatIllegalStateException()
                .isThrownBy(coin::center)
                .withMessageStartingWith("\"coin\" is not in the world");
        assertThatIllegalStateException().isThrownBy(coin::remove);
        game.restore(before);
        assertThat(game.bodies()).containsExactly(coin);
        assertThat(coin.center()).isEqualTo(Vec2.ZERO);
        assertThat(late.exists()).isFalse();
    }

    @Test
    void whatComesAndGoesFarAwayChangesNoBitOfTheRest() throws Exception {
        Scene scene = Scene.of(
                        ball("first", -50, 1), Make.CLUSTER.at(0, 1), Make.SOLID.at(0.3, 2.5), Make.CRATE.at(20, 0.5))
                .withSettings(FLOOR);
        Game quiet = new Game(scene.withoutBody(0));
        Game busy = new Game(scene);
        Object crate = busy.body(3).live();
        run(quiet, 200);
        run(busy, 20);
        busy.body("first").remove();
        for (int i = 0; i < 18; i++) {
            BodyHandle visitor = busy.add(Make.CLUSTER.at(50, 1));
            run(busy, 10);
            visitor.remove();
        }
        assertThat(positions(busy)).isEqualTo(positions(quiet));
        assertThat(busy.body(2).live()).isSameAs(crate).matches(body -> body.asleep);
    }

    @Test
    void oneDesignCanBeAddedManyTimes() {
        Game game = game(SPACE);
        Body design = ball("shot", 0, 0);
        BodyHandle first = game.add(design);
        first.setCenter(new Vec2(5, 0));
        BodyHandle second = game.add(design);
        first.remove();
        assertThat(game.bodies()).containsExactly(second);
        assertThat(second.center()).isEqualTo(Vec2.ZERO);
    }

    @Test
    void anAddedSceneBringsItsHingesAndItsMotors() throws Exception {
        Scene car = shipped("car").withObstacles(List.of());
        Game game = game(FLOOR, ball("first", -30, 1));
        List<Handle> parts = game.add(car, new Vec2(10, 0));
        BodyHandle chassis = (BodyHandle) parts.get(0);
        assertThat(chassis.center().x())
                .isCloseTo(car.bodies().get(0).startCenter().x() + 10, within(1e-9));
        run(game, 60);
        game.body("first").remove();
        run(game, 60);
        assertThat(parts).containsAll(game.links()).allMatch(Handle::exists);
        assertThat(chassis.velocity().x()).isGreaterThan(1);
    }

    @Test
    void aBrokenLinkStaysBrokenWhenItsSiblingsChange() {
        Game game = game(Settings.DEFAULT, peg("peg", 0, 5), ball("left", -2, 3), ball("right", 2, 3));
        LinkHandle cut = game.join(game.body("peg"), game.body("left"), Spring.stick(0, 0));
        LinkHandle kept = game.join(game.body("peg"), game.body("right"), Spring.stick(0, 0));
        game.cut(new Vec2(-2, 4), new Vec2(-0.5, 4));
        assertThat(game.links()).containsExactly(kept);
        game.body("right").remove();
        run(game, 60);
        assertThat(cut.exists()).isFalse();
        assertNear(game.body("left").center(), -2, 3 - 9.81 / 2, 0.01);
    }

    @Test
    void aNewLinkIsAsLongAsItsEndsAreApartNow() {
        Game game = game(Settings.DEFAULT, peg("peg", 0, 5), ball("bob", 9, 9));
        game.body("bob").setCenter(new Vec2(0, 4));
        LinkHandle rod = game.join(game.body("peg"), game.body("bob"), Spring.stick(0, 0));
        run(game, 60);
        assertNear(game.body("bob").center(), 0, 4, 0.005);
        rod.remove();
        run(game, 60);
        assertThat(game.body("bob").center().y()).isLessThan(0);
    }

    @Test
    void aSpawnedCopyCanBeSteeredAndRemovedWhileOthersGoOnComing() {
        Game game = game(Settings.DEFAULT, ball("drop", 0, 0).withSpawn(new Spawn(0.5, 0.5, 4, null)));
        BodyHandle original = game.body("drop");
        assertThat(original.exists()).isFalse();
        run(game, 61);
        BodyHandle copy = game.bodies().get(1);
        copy.setVelocity(new Vec2(2, 0));
        original.remove();
        run(game, 30);
        assertThat(copy.velocity().x()).isCloseTo(2, within(1e-9));
        assertThatIllegalStateException()
                .isThrownBy(() -> copy.set("stretch", 2))
                .withMessageContaining("spawned copy");
        copy.remove();
        run(game, 30);
        assertThat(game.bodies()).hasSize(2).doesNotContain(original, copy);
    }

    @Test
    void whatAZoneRemovesLeavesNothingBehind() {
        Game game = new Game(Scene.EMPTY.plus(Zone.of(box(-5, -9, 5, -1)).withRemoves(true)));
        for (int i = 0; i < 5; i++) {
            BodyHandle shot = game.add(ball("shot", 0, 0));
            assertThat(run(game, 40)).containsExactly("ENTER shot zone 1", "LEAVE shot zone 1");
            assertThat(shot.exists()).isFalse();
        }
        assertThat(game.scene().bodies()).isEmpty();
    }

    @Test
    void linksThatWereCutDoNotPileUp() {
        Game game = new Game(Scene.of(Ball.DEFAULT.at(0, 5), Ball.DEFAULT.at(2, 5)));
        for (int round = 0; round < 20; round++) {
            LinkHandle rope = game.join(game.bodies().get(0), game.bodies().get(1), Spring.between(0, 0));
            game.cut(new Vec2(1, -100), new Vec2(1, 100));
            game.step();
            assertThat(rope.exists()).isFalse();
        }
        assertThat(game.scene().links()).hasSize(1);
    }

    @Test
    void aBodyWithNoNameGetsOneThatIsFree() {
        Body plain = Body.of(List.of(Particle.at(0, 0)));
        Game game = new Game(Scene.of(plain, plain.duplicate()));
        game.bodies().get(0).remove();
        game.add(plain);
        assertThat(game.bodies()).extracting(Handle::name).doesNotHaveDuplicates();
    }
}
