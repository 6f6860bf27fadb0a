package app.wobble.editor.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.editor.Commands;
import app.wobble.editor.FakeUser;
import app.wobble.editor.Selection;
import app.wobble.editor.inspector.ClusterControls;
import app.wobble.editor.inspector.Typist;
import app.wobble.generate.Ball;
import app.wobble.generate.Cluster;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RerollTest {
    private final Body cluster =
            Cluster.DEFAULT.at(new Vec2(6, 5)).withName("blob").withMaterial(Material.DEFAULT.withStiffness(77));
    private final FakeUser user = new FakeUser().openRoomWith(cluster).click(6, 5);
    private final Typist typist = new Typist(user);

    @Test
    void anotherSeedGivesAnotherShapeInTheSamePlaceAndStaysSelected() {
        Vec2 middle = middle();
        typist.press("Roll again").press("Roll again");

        assertThat(typist.reading("Cluster seed").text()).isEqualTo("3");
        assertThat(user.body(0).restShape()).isNotEqualTo(cluster.restShape());
        assertThat(middle().distanceTo(middle)).isLessThan(1e-9);
        assertThat(user.body(0).traits()).isEqualTo(cluster.traits());
        assertThat(user.body(0).material()).isEqualTo(cluster.material());
    }

    @Test
    void theOldSeedGivesTheOldShapeBack() {
        typist.enter("Cluster seed", "9").enter("Cluster seed", "1");

        assertThat(user.body(0).restShape()).containsExactly(cluster.restShape(), within(1e-9));
    }

    @Test
    void anotherCountKeepsTheMassAndOneUndoLeavesTheOldClusterSelected() {
        typist.enter("Cluster count", "60");
        assertThat(user.body(0).particles()).hasSize(60);
        assertThat(60 * user.body(0).particles().get(0).mass())
                .isCloseTo(28 * cluster.particles().get(0).mass(), within(1e-4));

        user.editor.undo();
        assertThat(user.body(0)).isEqualTo(cluster);
        assertThat(user.editor.selection()).isEqualTo(Selection.of(cluster));
    }

    @Test
    void aClusterThatHasFallenIsRolledWhereItLies() {
        user.play(200).pause();
        Vec2 middle = middle();
        typist.press("Roll again");

        assertThat(middle().distanceTo(middle)).isLessThan(0.3);
        assertThat(user.editor.frame().number()).isEqualTo(200);
    }

    @Test
    void aScaledClusterKeepsItsSize() {
        user.openRoomWith(cluster.mapParticles(
                        particle -> particle.withPosition(new Vec2(6, 5).toward(particle.position(), 2))))
                .commands
                .selectAll();
        typist.press("Roll again");

        assertThat(Reroll.recipeOf(user.body(0)).orElseThrow().radius()).isEqualTo(1.6);
    }

    @Test
    void linksAndPinsPassToTheNearestNewParticle() {
        Particle last = cluster.particles().get(27);
        user.open(Commands.ROOM
                        .plus(cluster.mapParticles(particle -> particle.withPinned(particle.id() == last.id())))
                        .plus(Ball.DEFAULT.at(new Vec2(9, 5)))
                        .plus(Link.between(0, 27, 1, 0)))
                .commands
                .selectAll();
        typist.enter("Cluster count", "12");

        Particle heir = user.body(0)
                .particles()
                .get(user.scene().links().get(0).spring().a());
        assertThat(heir.pinned()).isTrue();
        assertThat(heir.position().distanceTo(last.position())).isLessThan(0.5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[1]",
                "{\"generator\":\"cluster\"}",
                "{\"generator\":\"cluster\",\"count\":28,\"radius\":-1,\"seed\":1}"
            })
    void aBodyWithAnUnusableRecipeIsLeftAloneWithANotice(String recipe) {
        user.openRoomWith(cluster.withRecipe(recipe)).commands.selectAll();
        new ClusterControls(user.editor).rollAgain();

        assertThat(user.canUndo()).isFalse();
        assertThat(user.notices).singleElement().asString().startsWith("Select a cluster");
    }

    private Vec2 middle() {
        return Polygons.mean(IntStream.range(0, user.running(0).particleCount())
                .mapToObj(user.running(0)::position)
                .toList());
    }
}
