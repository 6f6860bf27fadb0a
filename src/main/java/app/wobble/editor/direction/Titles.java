package app.wobble.editor.direction;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Home;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.Traits;

/** Turns letters into a title that the pointer knocks about, and that springs back. */
public final class Titles {
    /** Brisk, and stiff enough to sag by only 11 cm under its weight. */
    public static final Home HOME = Home.DEFAULT.withPlace(1.5).withTurn(1.5).withDamping(0.4);

    /** Of the height of the letters. */
    private static final double POINTER_RADIUS = 0.3;

    private Titles() {}

    /**
     * Gives every letter a home to spring back to.
     *
     * @param withPointer whether to add a disc, below the letters, that follows the pointer
     */
    public static Scene of(Scene letters, boolean withPointer) {
        Scene title = letters.withBodies(
                letters.bodies().stream().map(letter -> letter.withHome(HOME)).toList());
        Box box = letters.bodies().stream()
                .map(letter -> Box.around(letter.restShape()))
                .reduce(Box.EMPTY, Box::union);
        if (!withPointer || box.isEmpty()) {
            return title;
        }
        double radius = Numbers.rounded(
                POINTER_RADIUS
                        * letters.bodies().stream()
                                .mapToDouble(
                                        letter -> Box.around(letter.restShape()).longerSide())
                                .max()
                                .orElseThrow(),
                2);
        return title.plus(Obstacle.of(Shape.circle(new Vec2(box.center().x(), box.bottom() - 3 * radius), radius))
                .withFollowsPointer(true)
                .withFriction(0.0)
                .withTraits(Traits.NONE.withName("pointer")));
    }
}
