package app.wobble.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.editor.tools.ToolKind;
import app.wobble.geometry.Vec2;
import app.wobble.render.Viewport;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Walls;
import org.junit.jupiter.api.Test;

class CameraTest {
    private final FakeUser user = new FakeUser();
    private final Camera camera = user.editor.camera();

    @Test
    void zoomingKeepsWhatIsUnderThePointerThere() {
        Vec2 pointer = new Vec2(130, 470);
        Viewport before = camera.viewport();
        camera.zoom(pointer, 3);

        assertThat(camera.viewport().scale()).isCloseTo(3 * before.scale(), within(1e-9));
        assertThat(camera.viewport().toWorld(pointer).distanceTo(before.toWorld(pointer)))
                .isLessThan(1e-9);
    }

    @Test
    void panningCarriesThePictureWithThePointer() {
        Vec2 held = camera.viewport().toWorld(new Vec2(100, 100));
        camera.pan(new Vec2(40, -25));

        assertThat(camera.viewport().toPixel(held).distanceTo(new Vec2(140, 75)))
                .isLessThan(1e-9);
    }

    @Test
    void aSceneOpensFittedToTheViewAndStaysSoWhenTheWindowShrinks() {
        user.open(Scene.EMPTY.withSettings(Settings.DEFAULT.withWalls(Walls.of(500, 900, 0, 100))));
        camera.resize(400, 300);

        assertThat(camera.viewport().pixelX(500)).isBetween(0.0, 30.0);
        assertThat(camera.viewport().pixelX(900)).isBetween(370.0, 400.0);
    }

    @Test
    void toolsAimTrueAfterAZoomAndAPan() {
        camera.zoom(new Vec2(300, 200), 4);
        camera.pan(new Vec2(50, 80));

        assertThat(user.choose(ToolKind.BALL).click(5, 6).distance(0, 5, 6)).isLessThan(1e-3);
    }
}
