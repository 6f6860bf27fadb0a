package app.wobble.scene;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.geometry.Vec2;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What points at a body, a spring or an obstacle follows it through a change of the scene's lists. */
class ReferencesTest {
    private static final Body FIRST = Body.of(List.of(Particle.at(0, 0)));
    private static final Body SECOND = Body.of(List.of(Particle.at(1, 0), Particle.at(2, 0)))
            .withSprings(List.of(
                    Spring.between(0, 1).withDashpot(1), Spring.between(0, 1).withDashpot(2)))
            .withMotor(Motor.DEFAULT);
    private static final Scene SCENE = Scene.of(FIRST, SECOND)
            .plus(Drive.of(Target.of(Owner.BODY, 0, Property.STRETCH)))
            .plus(Drive.of(Target.of(Owner.BODY, 1, Property.MOTOR_SPEED)).withSine(Sine.DEFAULT))
            .plus(Drive.of(new Target(Owner.SPRING, 1, 1, Property.LENGTH)))
            .plus(new Slider(Target.of(Owner.DRIVE, 1, Property.SINE_PHASE), null, 0, 1))
            .plus(Label.of("a", Vec2.ZERO).withBody(1))
            .withView(View.NONE.withFollow(0));

    @Test
    void theyFollowABodyToItsNewIndexAndGoWithIt() {
        Scene rest = SCENE.withBodies(List.of(SECOND));
        assertThat(targetsOf(rest))
                .containsExactly("bodies[0].motor.speed", "bodies[0].springs[1].length", "drives[0].sine.phase");
        assertThat(rest.labels().get(0).body()).isZero();
        assertThat(rest.view().follow()).isNull();
    }

    @Test
    void ofTwoParallelSpringsTheDrivenOneIsKnownByItsNumbers() {
        assertThat(targetsOf(
                        SCENE.withBody(1, SECOND.withSprings(SECOND.springs().subList(1, 2)))))
                .contains("bodies[1].springs[0].length");
        assertThat(targetsOf(
                        SCENE.withBody(1, SECOND.withSprings(SECOND.springs().subList(0, 1)))))
                .noneMatch(target -> target.contains("springs"));
    }

    @Test
    void aDriveGoesWithItsMotorAndASliderWithThatDrive() {
        assertThat(targetsOf(SCENE.withBody(1, SECOND.withMotor(null))))
                .containsExactly("bodies[0].stretch", "bodies[1].springs[1].length");
    }

    @Test
    void aBodyThatReplacesAnotherInheritsItsDrives() {
        assertThat(targetsOf(SCENE.withBody(0, Body.of(List.of())))).isEqualTo(targetsOf(SCENE));
    }

    private static List<String> targetsOf(Scene scene) {
        return Stream.concat(
                        scene.drives().stream().map(Drive::target),
                        scene.sliders().stream().map(Slider::target))
                .map(Target::toString)
                .toList();
    }
}
