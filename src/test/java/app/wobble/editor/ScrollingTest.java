package app.wobble.editor;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.geometry.Vec2;
import app.wobble.render.Viewport;
import org.junit.jupiter.api.Test;

class ScrollingTest {
    private static final Vec2 AT = new Vec2(100, 100);
    private static final Vec2 NOTCH = new Vec2(0, 40);

    private final Camera camera = new Camera();
    private final Scrolling scrolling = new Scrolling(camera);
    private final Viewport before = camera.viewport();

    @Test
    void aWheelZoomsAtThePointer() {
        scrolling.scroll(AT, NOTCH, false, 0);

        assertThat(camera.viewport().scale()).isGreaterThan(before.scale());
        assertThat(movement().length()).isLessThan(1e-9);
    }

    @Test
    void twoFingersDragThePictureEvenWhereTheirStrokeGoesStraightDown() {
        scrolling.scroll(AT, new Vec2(5, 10), false, 0);
        scrolling.scroll(AT, NOTCH, false, 0.1);

        assertThat(camera.viewport().scale()).isEqualTo(before.scale());
        assertThat(movement().distanceTo(new Vec2(5, 50))).isLessThan(1e-9);
    }

    @Test
    void theWheelZoomsAgainOnceTheFingersHaveLeft() {
        scrolling.sawFingers(0);
        scrolling.scroll(AT, NOTCH, false, 2);

        assertThat(camera.viewport().scale()).isGreaterThan(before.scale());
    }

    @Test
    void whereScrollingAlwaysPansControlZooms() {
        scrolling.setAlwaysPans(true);
        scrolling.scroll(AT, NOTCH, false, 0);
        assertThat(camera.viewport().scale()).isEqualTo(before.scale());

        scrolling.scroll(AT, NOTCH, true, 0);
        assertThat(camera.viewport().scale()).isGreaterThan(before.scale());
    }

    /** How far what was under the pointer has moved on the canvas. */
    private Vec2 movement() {
        return camera.viewport().toPixel(before.toWorld(AT)).minus(AT);
    }
}
