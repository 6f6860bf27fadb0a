package app.wobble.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.FakeUser;
import app.wobble.generate.Grid;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Scene;
import org.junit.jupiter.api.Test;

class KnifeToolTest {
    private final FakeUser user = new FakeUser();

    @Test
    void aCutRopeDropsItsLoad() {
        user.choose(ToolKind.BALL)
                .click(6, 5)
                .choose(ToolKind.ROPE)
                .drag(6, 8, 6, 5)
                .play(10);
        user.choose(ToolKind.KNIFE).drag(5.03, 6.52, 7, 6.52).play(40);

        assertThat(user.running(0).position(0).y()).isLessThan(4);
    }

    @Test
    void aCutBelongsToTheRunAndLeavesTheDocumentAlone() {
        Scene design = user.openRoomWith(Grid.DEFAULT.at(new Vec2(6, 1))).scene();
        user.play(10).choose(ToolKind.KNIFE).drag(6.02, 3, 6.02, -0.2);

        assertThat(user.running(0).topology().shells()).hasSize(2);
        assertThat(user.scene()).isSameAs(design);
        assertThat(user.canUndo()).isFalse();

        user.editor.reset();
        assertThat(user.running(0).topology().shells()).hasSize(1);
    }

    @Test
    void theKnifeStartsASceneThatHasNotRunYet() {
        user.choose(ToolKind.KNIFE).drag(1, 1, 2, 2);

        assertThat(user.editor.playback().playing()).isTrue();
    }
}
