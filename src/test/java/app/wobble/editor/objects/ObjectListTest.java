package app.wobble.editor.objects;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.Commands;
import app.wobble.editor.FakeUser;
import app.wobble.generate.Ball;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ObjectListTest {
    private final FakeUser user = new FakeUser()
            .open(Commands.ROOM
                    .withBodies(List.of(ball(2), ball(5), ball(8)))
                    .plus(Link.between(0, 0, 1, 0))
                    .plus(Obstacle.of(new Shape.Circle(new Vec2(11, 2), 1)))
                    .plus(Obstacle.of(new Shape.Circle(new Vec2(11, 6), 1))));
    private final ObjectList objects = new ObjectList(user.editor);

    @Test
    void whatIsDrawnOnTopIsListedFirst() {
        assertThat(names()).containsExactly("body 3", "body 2", "body 1", "obstacle 2", "obstacle 1");
    }

    @Test
    void aClickOnTheCanvasShowsInTheList() {
        user.click(5, 5);

        assertThat(objects.selected()).extracting(ObjectList.Item::name).containsExactly("body 2");
    }

    @Test
    void aLockedAndHiddenBodyCanBeSelectedInTheListAlone() {
        objects.toggleLocked(ids("body 2"));
        objects.toggleHidden(ids("body 2"));
        assertThat(user.click(5, 5).editor.selection().particles()).isEmpty();

        objects.select(ids("body 2"));
        user.slide("Friction", 0.9);
        assertThat(user.scene().bodies())
                .extracting(body -> body.material().friction() == 0.9)
                .containsExactly(false, true, false);
    }

    @Test
    void hidingAMixedSelectionHidesAllOfItAndThenShowsAllOfIt() {
        Scene before = user.scene();
        objects.toggleHidden(ids("body 1"));
        objects.toggleHidden(ids("body 1", "obstacle 1"));
        assertThat(objects.items()).filteredOn(item -> item.traits().hidden()).hasSize(2);

        objects.toggleHidden(ids("body 1", "obstacle 1"));
        assertThat(user.scene()).isEqualTo(before);
    }

    @Test
    void aBlankNameGivesTheAutomaticOneBack() {
        long id = user.body(0).id();
        objects.rename(id, " Bob ");
        assertThat(names()).contains("Bob");

        objects.rename(id, " ");
        assertThat(names()).contains("body 1");
    }

    @Test
    void thingsMoveAmongTheirOwnKindAndStopAtTheEnds() {
        objects.select(ids("body 1", "obstacle 1"));
        objects.bringForward();
        assertThat(names()).containsExactly("body 3", "body 1", "body 2", "obstacle 1", "obstacle 2");

        objects.bringToFront();
        objects.bringForward();
        assertThat(names()).containsExactly("body 1", "body 3", "body 2", "obstacle 1", "obstacle 2");

        objects.sendBackward();
        assertThat(names()).containsExactly("body 3", "body 1", "body 2", "obstacle 2", "obstacle 1");
    }

    @Test
    void reorderingDuringARunKeepsLinksColoursAndMotion() {
        List<ObjectList.Item> before = objects.items();
        FakeUser untouched = new FakeUser().open(user.scene()).play(20);
        user.play(10);
        objects.select(ids("body 1"));
        objects.moveTo(user.body(2).id());

        assertThat(user.scene().links()).containsExactly(Link.between(2, 0, 0, 0));
        assertThat(objects.items().get(0).color()).isEqualTo(before.get(2).color());
        assertThat(user.play(10)
                        .running(2)
                        .position(0)
                        .distanceTo(untouched.running(0).position(0)))
                .isLessThan(1e-9);
    }

    private List<String> names() {
        return objects.items().stream().map(ObjectList.Item::name).toList();
    }

    private Set<Long> ids(String... names) {
        return objects.items().stream()
                .filter(item -> List.of(names).contains(item.name()))
                .map(ObjectList.Item::id)
                .collect(Collectors.toSet());
    }

    private static Body ball(double x) {
        return Ball.DEFAULT.at(new Vec2(x, 5));
    }
}
