package app.wobble.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.generate.Ball;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Spring;
import java.util.List;
import org.junit.jupiter.api.Test;

class PoseCommandsTest {
    /** A weight on a spring that is 1 m long at rest. */
    private final Body hanging = Body.of(List.of(
                    Particle.at(3, 8).withPinned(true), Particle.at(3, 7).withMass(10)))
            .withSprings(List.of(Spring.between(0, 1).withLength(1.0)));

    private final FakeUser user = new FakeUser().openRoomWith(hanging, Ball.DEFAULT.at(new Vec2(9, 8)));

    @Test
    void aKeptPoseIsWhereTheRunStartsUntilItIsUndone() {
        double[] seen = user.play(20).running(0).positions();
        user.commands.keepPose();
        user.editor.reset();

        assertThat(user.running(0).positions()).isEqualTo(seen);
        assertThat(user.body(0).restShape()).isEqualTo(hanging.restShape());
        user.editor.undo();
        assertThat(user.running(0).positions()).isEqualTo(hanging.restShape());
    }

    @Test
    void onlyTheSelectedBodiesKeepTheirPose() {
        user.play(20).editor.select(Selection.of(hanging));
        user.commands.keepPose();
        user.editor.reset();

        assertThat(user.distance(1, 9, 8)).isZero();
    }

    @Test
    void aStretchedShapeMadeTheRestShapeStaysWithoutGravity() {
        double stretched = user.play(20).bounds(0).height();
        user.commands.makeRestShape();
        user.editor.edit("Float", scene -> scene.withSettings(scene.settings().withGravity(Vec2.ZERO)));
        user.editor.reset();

        assertThat(stretched).isGreaterThan(1.2);
        assertThat(user.play(30).bounds(0).height()).isCloseTo(stretched, within(1e-6));
    }
}
