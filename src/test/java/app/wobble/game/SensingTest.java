package app.wobble.game;

import static app.wobble.game.Props.FLOOR;
import static app.wobble.game.Props.assertNear;
import static app.wobble.game.Props.ball;
import static app.wobble.game.Props.box;
import static app.wobble.game.Props.game;
import static app.wobble.game.Props.peg;
import static app.wobble.game.Props.run;
import static app.wobble.game.Props.shipped;
import static app.wobble.game.Props.slab;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.game.Props.Make;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Spring;
import app.wobble.scene.Traits;
import app.wobble.scene.Walls;
import app.wobble.scene.Zone;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SensingTest {
    @Test
    void eventsNameTheirThingsWhileOthersComeAndGo() {
        Scene scene = Scene.of(ball("spare", -9, 50), Make.CRATE.at(0, 2).withName("crate"))
                .withSettings(FLOOR)
                .plus(Zone.of(box(-1, 1.1, 1, 1.3)).withTraits(Traits.NONE.withName("gate")));
        Game game = new Game(scene);
        assertThat(run(game, 120))
                .startsWith("ENTER crate gate")
                .contains("LEAVE crate gate")
                .endsWith("TOUCH crate bottom");
        game.body("spare").remove();
        assertThat(run(game, 5)).isEmpty();
        game.body("crate").remove();
        assertThat(run(game, 5)).containsExactly("PART crate bottom");
    }

    @Test
    void aTouchTellsTheSpeedOfTheFall() {
        Game game = game(FLOOR, ball("ball", 0, 1.25));
        while (game.events().isEmpty()) {
            game.step();
        }
        assertThat(game.events().get(0).speed()).isCloseTo(Math.sqrt(2 * 9.81), withinPercentage(2));
        assertThat(game.events().get(0).involves(game.body("ball"))).isTrue();
    }

    @Test
    void anOverloadedLinkTears() {
        Body peg = peg("peg", 0, 5);
        Game game = game(Settings.DEFAULT, peg.withMaterial(peg.material().withTear(0.2)), ball("bob", 0, 4));
        LinkHandle thread = game.join(
                game.body("peg"), game.body("bob"), Spring.between(0, 0).withStiffness(1.0));
        assertThat(run(game, 60)).containsExactly("TEAR peg to bob peg to bob");
        assertThat(thread.exists()).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void aBodyStandsOnWhatIsUnderItAndNotOnAWall(Make make) {
        Game game = game(
                Settings.DEFAULT.withWalls(Walls.of(-0.6, 0.6, 0, 20)),
                make.at(0, 1.7).withName("upper"),
                Make.CRATE.at(0, 0.5).withName("lower"));
        BodyHandle upper = game.body("upper");
        run(game, 180);
        for (int i = 0; i < 300; i++) {
            game.step();
            assertThat(upper.isStanding()).isTrue();
        }
        assertThat(upper.touching()).contains(game.body("lower"));
        assertThat(game.body("lower").touching()).map(Handle::name).contains("upper", "bottom");
        upper.setCenter(new Vec2(0, 15));
        for (int i = 0; i < 40; i++) {
            upper.applyForce(new Vec2(5 * upper.mass(), 0));
            game.step();
        }
        assertThat(upper.touching()).map(Handle::name).containsExactly("right");
        assertThat(upper.isStanding()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"40, true", "60, false"})
    void aSteepSlopeIsNoGround(double degrees, boolean ground) {
        Vec2 along = Vec2.polar(20, Math.toRadians(degrees));
        Game game =
                new Game(Scene.of(ball("ball", 0, 0.6)).plus(Obstacle.of(Shape.line(List.of(along.times(-1), along)))));
        run(game, 90);
        assertThat(game.body("ball").touching()).containsExactlyElementsOf(game.obstacles());
        assertThat(game.body("ball").isStanding()).isEqualTo(ground);
    }

    @Test
    void queriesFindWhatIsThere() {
        Game game = new Game(Scene.of(
                        Make.CRATE.at(0, 1).withName("crate"),
                        ball("ball", 3, 1),
                        Make.CLUSTER.at(0.4, 1).withName("blob"))
                .plus(slab("slab", 5, 0, 6, 2))
                .withWalls(Walls.of(-2, 9, 0, 9)));
        assertThat(game.queryPoint(new Vec2(0.3, 1))).map(Handle::name).containsExactly("blob", "crate");
        assertThat(game.queryPoint(new Vec2(-0.49, 1))).map(Handle::name).containsExactly("crate");
        assertThat(game.queryPoint(new Vec2(3.2, 1.2))).isEmpty();
        assertThat(game.queryBox(new Vec2(5.1, 1.1), new Vec2(3.2, 0.9)))
                .map(Handle::name)
                .containsExactly("ball", "slab");
        assertThat(game.queryBox(new Vec2(3.2, 1.2), new Vec2(4, 3))).isEmpty();
        assertThat(game.queryBox(new Vec2(5.2, 1), new Vec2(5.3, 1.1)))
                .map(Handle::name)
                .containsExactly("slab");

        List<RayHit> hits = game.castRay(new Vec2(0.3, 1), new Vec2(20, 1));
        assertThat(hits).map(hit -> hit.thing().name()).containsExactly("ball", "slab", "right");
        assertNear(hits.get(0).point(), 2.75, 1, 1e-12);
        hits.forEach(hit -> assertNear(hit.normal(), -1, 0, 1e-12));
        assertThat(hits.get(1).distance()).isCloseTo(4.7, within(1e-12));
        assertThat(game.castRay(new Vec2(3, 5), new Vec2(3, 1.3))).isEmpty();
        assertNear(game.castRay(new Vec2(-0.4, 5), new Vec2(-0.4, 0)).get(0).point(), -0.4, 1.5, 1e-12);
    }

    @Test
    void aRayMeetsAnObstacleWhereItHasTurnedTo() {
        Game game = new Game(Scene.EMPTY.plus(slab("slab", -1, -1, 1, 1)));
        game.obstacle("slab").turnTo(Math.PI / 4);
        game.step();
        RayHit hit = game.castRay(new Vec2(5, 0.5), new Vec2(0, 0.5)).get(0);
        assertNear(hit.point(), Math.sqrt(2) - 0.5, 0.5, 1e-12);
        assertNear(hit.normal(), Math.sqrt(0.5), Math.sqrt(0.5), 1e-12);
    }

    @Test
    void twoBodiesTouchAndPartInTurnAndAreNamedInTheScenesOrder() throws Exception {
        Game game = new Game(shipped("tumbling-drum"));
        Set<List<Handle>> touching = new HashSet<>();
        for (int frame = 0; frame < 240; frame++) {
            game.step();
            for (GameEvent event : game.events()) {
                if (event.second() instanceof BodyHandle other) {
                    assertThat(game.bodies().indexOf(event.first()))
                            .isLessThan(game.bodies().indexOf(other));
                    List<Handle> pair = List.of(event.first(), other);
                    assertThat(event.kind() == GameEvent.Kind.TOUCH ? touching.add(pair) : touching.remove(pair))
                            .isTrue();
                }
            }
            game.bodies().forEach(body -> assertThat(body.touching()).doesNotHaveDuplicates());
        }
        assertThat(touching).isNotEmpty();
    }
}
