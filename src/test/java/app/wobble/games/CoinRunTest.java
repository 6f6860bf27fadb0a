package app.wobble.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.Internal;
import app.wobble.game.ZoneHandle;
import app.wobble.geometry.Vec2;
import app.wobble.io.SceneFileException;
import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

public class CoinRunTest {
    /** Where a player goes to take every coin, in metres along the level; and 1 where the way there needs a jump. */
    public static final List<List<Double>> ROUTE = List.of(
            List.of(2.5, 0.0),
            List.of(4.6, 1.0),
            List.of(5.6, 0.0),
            List.of(9.9, 1.0),
            List.of(12.8, 1.0),
            List.of(15.0, 1.0),
            List.of(12.0, 1.0));

    private CoinRun run;

    @BeforeEach
    void start() throws SceneFileException {
        run = new CoinRun();
        pass(30);
    }

    @Test
    void aPlayerTakesEveryCoinAndPlaysAgain() {
        List<ZoneHandle> coins = run.game.zones();
        assertThat(colorAt(7.5, 4.2)).isEqualTo(0xffffc145);
        ROUTE.forEach(stop -> goTo(stop.get(0), stop.get(1) > 0));
        assertThat(coins).hasSize(6).noneMatch(ZoneHandle::exists);
        assertThat(colorAt(7.5, 4.2)).isEqualTo(run.getBackground().getRGB());
        run.keys.set(KeyEvent.VK_R);
        pass(1);
        assertThat(run.game.zones()).isEqualTo(coins);
        assertThat(colorAt(1.5, 1.4)).isEqualTo(0xff45d6b5);
    }

    @Test
    void holdingSpaceJumpsOnlyFromTheGround() {
        double rest = run.hero.center().y();
        double highest = rest;
        run.keys.set(KeyEvent.VK_SPACE);
        for (int i = 0; i < 300; i++) {
            pass(1);
            highest = Math.max(highest, run.hero.center().y());
        }
        // 9 m/s against 16 m/s².
        assertThat(highest - rest).isCloseTo(81.0 / 32, withinPercentage(15));
    }

    @Test
    void theLavaSendsTheHeroBackToTheStart() {
        ROUTE.subList(0, 3).forEach(stop -> goTo(stop.get(0), stop.get(1) > 0));
        assertThat(run.game.zones()).hasSize(4);
        run.hero.setCenter(new Vec2(7.5, 2));
        pass(60);
        assertThat(run.game.zones()).hasSize(6);
        assertThat(run.hero.center().x()).isCloseTo(1.5, within(0.1));
    }

    @Test
    void itUsesOnlyWhatIsOffered() {
        assertThat(new ClassFileImporter().importClass(CoinRun.class).getAccessesFromSelf())
                .<AccessTarget>map(JavaAccess::getTarget)
                .filteredOn(target -> target.getFullName().matches("app\\.wobble\\.(?!games).*"))
                .isNotEmpty()
                .noneMatch(target -> target.resolveMember().orElseThrow().isAnnotatedWith(Internal.class)
                        || target.getOwner().isAnnotatedWith(Internal.class));
    }

    /** Steers toward a place for two seconds. */
    private void goTo(double x, boolean jump) {
        for (int i = 0; i < 120; i++) {
            double way = x - run.hero.center().x() - 0.15 * run.hero.velocity().x();
            run.keys.set(KeyEvent.VK_RIGHT, way > 0.15);
            run.keys.set(KeyEvent.VK_LEFT, way < -0.15);
            run.keys.set(KeyEvent.VK_SPACE, jump && i < 5);
            pass(1);
        }
    }

    private void pass(int steps) {
        for (int i = 0; i < steps; i++) {
            run.game.advance(1.0 / 60, run::beforeEachStep);
        }
    }

    private int colorAt(double x, double y) {
        BufferedImage picture = new BufferedImage(800, 400, BufferedImage.TYPE_INT_RGB);
        run.setSize(800, 400);
        run.paint(picture.getGraphics());
        return picture.getRGB((int) (50 * x), (int) (400 - 50 * y));
    }
}
