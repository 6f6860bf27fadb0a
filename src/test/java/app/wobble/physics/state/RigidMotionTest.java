package app.wobble.physics.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.geometry.Vec2;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Damping takes over the fit that a round of impulses leaves. It must still keep both kinds of momentum. */
class RigidMotionTest {
    private static final int[] MEMBERS = {0, 1, 2, 5, 6, 9};

    private final Particles particles = scattered();
    private final RigidMotion motion = new RigidMotion(MEMBERS);

    @Test
    void dampingKeepsWhatImpulsesHaveJustAdded() {
        double[] before = momenta();

        strike();
        damp();

        assertThat(momenta())
                .containsExactly(new double[] {before[0] + 3, before[1] - 2, before[2] - 5 + 0.5}, within(1e-12));
    }

    @Test
    void dampingKeepsAKickThatComesBetweenFrames() {
        strike();
        motion.forgetFit();

        assertThatDampingKeepsAKick();
    }

    @Test
    void dampingKeepsAKickInASubstepWithoutImpulses() {
        strike();
        damp();
        motion.commit(particles);

        assertThatDampingKeepsAKick();
    }

    private void assertThatDampingKeepsAKick() {
        particles.vx[5] += 7;
        double[] kicked = momenta();

        damp();

        assertThat(momenta()).containsExactly(kicked, within(1e-12));
    }

    private void strike() {
        motion.open(particles);
        motion.push(1, 1, 3, -2);
        motion.twist(0.5);
        motion.commit(particles);
    }

    private void damp() {
        motion.refresh(particles);
        motion.pull(particles, 0.5);
    }

    /** Along x, along y, and about the origin. */
    private double[] momenta() {
        double[] sums = new double[3];
        for (int i : MEMBERS) {
            sums[0] += particles.mass[i] * particles.vx[i];
            sums[1] += particles.mass[i] * particles.vy[i];
            sums[2] += particles.mass[i] * (particles.x[i] * particles.vy[i] - particles.y[i] * particles.vx[i]);
        }
        return sums;
    }

    private static Particles scattered() {
        Random random = new Random(1);
        Particles particles = new Particles(10);
        for (int i = 0; i < particles.count; i++) {
            particles.place(
                    i,
                    new Vec2(random.nextDouble(), random.nextDouble()),
                    new Vec2(random.nextGaussian(), random.nextGaussian()));
            particles.mass[i] = random.nextDouble(0.5, 2);
        }
        Arrays.setAll(particles.inverseMass, i -> 1 / particles.mass[i]);
        return particles;
    }
}
