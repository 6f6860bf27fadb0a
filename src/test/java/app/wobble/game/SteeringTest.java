package app.wobble.game;

import static app.wobble.game.Props.FLOOR;
import static app.wobble.game.Props.SPACE;
import static app.wobble.game.Props.assertNear;
import static app.wobble.game.Props.ball;
import static app.wobble.game.Props.game;
import static app.wobble.game.Props.run;
import static app.wobble.game.Props.shipped;
import static app.wobble.game.Props.slab;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.game.Props.Make;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Rigid;
import app.wobble.scene.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SteeringTest {
    @ParameterizedTest
    @EnumSource
    void anImpulseOnTheWholeAddsJustItsMomentum(Make make) {
        Game game = game(SPACE, make.at(0, 0));
        BodyHandle body = game.bodies().get(0);
        body.applyImpulse(new Vec2(3, -1).times(body.mass()));
        assertNear(body.velocity(), 3, -1, 1e-12);
        Vec2 start = body.center();
        run(game, 60);
        assertNear(body.center().minus(start), 3, -1, 1e-9);
        assertThat(body.spin()).isCloseTo(0, within(1e-9));
    }

    @ParameterizedTest
    @EnumSource
    void aForceActsForOneStepByNewtonsSecondLaw(Make make) {
        Game game = game(SPACE, make.at(0, 0));
        BodyHandle body = game.bodies().get(0);
        run(game, 120);
        for (int i = 0; i < 60; i++) {
            body.applyForce(new Vec2(3, 0));
            body.applyForce(new Vec2(1, 2));
            game.step();
        }
        run(game, 30);
        assertNear(body.velocity().times(body.mass()), 4, 2, 0.01);
    }

    @ParameterizedTest
    @EnumSource
    void aBlowOffTheCentreGivesTheAngularMomentumOfItsTorque(Make make) {
        Game game = game(SPACE, make.at(0, 0), make.at(5, 0));
        BodyHandle struck = game.bodies().get(0);
        BodyHandle twisted = game.bodies().get(1);
        double impulse = 0.2 * struck.mass();
        struck.applyImpulse(new Vec2(0, impulse), struck.center().plus(new Vec2(0.4, 0)));
        twisted.applyTorque(0.4 * impulse * 60);
        run(game, 120);
        assertNear(struck.velocity(), 0, 0.2, 1e-9);
        assertNear(twisted.velocity(), 0, 0, 1e-9);
        double spin = 0.4 * impulse / inertiaOf(struck.design());
        assertThat(struck.spin()).isCloseTo(spin, withinPercentage(1));
        // The first step of a run has half a substep less to kick in.
        assertThat(twisted.spin()).isCloseTo(spin, withinPercentage(7));
    }

    @ParameterizedTest
    @EnumSource
    void whatIsSetIsReadBackAndKept(Make make) {
        Game game = game(SPACE, make.at(0, 0));
        BodyHandle body = game.bodies().get(0);
        body.setVelocity(new Vec2(1, 2));
        body.setSpin(0.5);
        body.setCenter(new Vec2(10, 20));
        body.setAngle(7);
        assertNear(body.center(), 10, 20, 1e-12);
        assertThat(body.angle()).isCloseTo(7, within(1e-9));
        assertThat(body.spin()).isCloseTo(0.5, within(1e-9));
        run(game, 60);
        assertNear(body.center(), 11, 22, 1e-9);
        assertThat(body.angle()).isCloseTo(7.5, within(0.005));
    }

    @ParameterizedTest
    @EnumSource
    void aJumpRisesAsHighFromSleepAsOnLanding(Make make) {
        Game game = game(FLOOR, make.at(0, 1.5));
        BodyHandle body = game.bodies().get(0);
        while (!body.isStanding()) {
            game.step();
        }
        assertThat(jump(game, body)).as("on landing").isCloseTo(36 / 2 / 9.81, withinPercentage(12));
        run(game, 600);
        assertThat(jump(game, body)).as("from rest").isCloseTo(36 / 2 / 9.81, withinPercentage(3));
    }

    @Test
    void aPinnedDoorTurnsAboutItsPin() {
        Body door = Body.of(List.of(
                        Particle.at(0, 0).withPinned(true),
                        Particle.at(2, 0).withMass(1).withRadius(0)))
                .withRigid(Rigid.DEFAULT);
        Game game = game(SPACE, door);
        BodyHandle body = game.bodies().get(0);
        body.applyImpulse(new Vec2(0, 1), new Vec2(2, 0));
        assertThat(body.spin()).isCloseTo(0.5, withinPercentage(0.1));
        body.setAngle(Math.PI / 2);
        assertNear(body.position(0), 0, 0, 1e-12);
        assertNear(body.position(1), 0, 2, 1e-12);
    }

    @Test
    void aNumberThatIsSetActsInTheNextStep() {
        Game game = game(SPACE, ball("ball", 0, 0));
        run(game, 120);
        game.set("gravity[0]", 2);
        game.body("ball").set("thrust[1]", -3);
        assertThat(game.get("gravity[0]")).isEqualTo(2);
        run(game, 60);
        assertNear(game.body("ball").velocity(), 2, -3, 0.02);
        assertThat(game.body("ball").get("thrust[1]")).isEqualTo(-3);
    }

    @Test
    void aMovedPlatformCarriesACrateAtItsOwnSpeed() {
        Game game = new Game(Scene.of(Make.CRATE.at(0, 0.5)).plus(slab("lift", -2, -1, 2, 0)));
        ObstacleHandle lift = game.obstacle("lift");
        for (int i = 1; i <= 120; i++) {
            lift.moveTo(new Vec2(0.5 * i / 60, -0.5 + 0.25 * i / 60));
            game.step();
        }
        assertNear(lift.center(), 1, 0, 1e-12);
        assertNear(game.bodies().get(0).velocity(), 0.5, 0.25, 0.005);
        run(game, 60);
        assertNear(lift.center(), 1, 0, 1e-12);
    }

    @Test
    void aHeldKeyDrivesTheCar() throws Exception {
        Game game = new Game(shipped("driving"));
        BodyHandle car = game.bodies().get(0);
        double start = car.center().x();
        game.hold("Right", true);
        run(game, 120);
        assertThat(car.center().x() - start).isGreaterThan(2);
    }

    @Test
    void aWrongCallSaysWhatIsWrong() {
        Game game = game(SPACE, ball("hero", 0, 0));
        BodyHandle hero = game.body("hero");
        assertThatThrownBy(() -> game.body("Heor")).hasMessage("No body is named \"Heor\"; the nearest is \"hero\".");
        assertThatThrownBy(() -> hero.set("material.stifness", 1))
                .hasMessageEndingWith("the nearest is material.stiffness.");
        assertThatThrownBy(() -> hero.set("material.bounce", 2)).hasMessageStartingWith("material.bounce must be");
        assertThatThrownBy(() -> hero.set("motor.speed", 2)).hasMessageContaining("has no motor");
        assertThatThrownBy(() -> hero.set("smoothing", 0)).hasMessageContaining("fixed");
        assertThatThrownBy(() -> hero.setVelocity(new Vec2(Double.NaN, 0))).hasMessageContaining("velocity", "NaN");
        assertThatThrownBy(() -> game.hold("left", true)).hasMessageStartingWith("\"left\" is not Left");
        assertThatThrownBy(() -> game.restore(game(SPACE).snapshot())).hasMessageContaining("another game");
        run(game, 5);
        assertThat(hero.center()).isEqualTo(Vec2.ZERO);
    }

    /** m risen. */
    private static double jump(Game game, BodyHandle body) {
        double start = body.center().y();
        body.setVelocity(new Vec2(0, 6));
        while (body.velocity().y() > 0) {
            game.step();
        }
        return body.center().y() - start;
    }

    private static double inertiaOf(Body body) {
        return body.particles().stream()
                .mapToDouble(each -> each.mass()
                        * (Math.pow(each.position().distanceTo(body.startCenter()), 2)
                                + (body.rigid() == null ? 0 : each.radius() * each.radius() / 2)))
                .sum();
    }
}
