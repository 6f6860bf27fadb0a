package app.wobble.ui;

import static app.wobble.physics.Runs.center;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.geometry.Vec2;
import app.wobble.render.Theme;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import javafx.geometry.Bounds;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class FirstPictureTest extends WindowFixture {
    @Test
    void itShowsTheBodiesWhereTheCanvasThenDoes() {
        Rehearsal.begin();
        Frame opening = Rehearsal.opening().orElseThrow();

        ImageView picture = read(() -> FirstPicture.of(opening, stage.getScene(), Theme.DARK));

        Bounds canvas = read(() -> node("#canvas").localToScene(node("#canvas").getLayoutBounds()));
        assertThat(new double[] {picture.getX(), picture.getY(), picture.getFitWidth(), picture.getFitHeight()})
                .containsExactly(
                        new double[] {canvas.getMinX(), canvas.getMinY(), canvas.getWidth(), canvas.getHeight()},
                        within(12.0));
        assertThat(opening.bodies()).isNotEmpty();
        for (BodyFrame body : opening.bodies()) {
            Vec2 at = read(() -> editor.camera().viewport().toPixel(center(body)));
            Color color = picture.getImage().getPixelReader().getColor((int) at.x(), (int) at.y());
            assertThat(color.getBrightness()).isGreaterThan(0.5);
        }
    }
}
