package app.wobble.editor.handles;

import app.wobble.editor.Editor;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Walls;
import java.util.Arrays;
import java.util.Optional;

/** A side of the room, which can be dragged. */
public enum Wall {
    LEFT,
    RIGHT,
    BOTTOM,
    TOP;

    /** Points by which the pointer may miss. */
    private static final double REACH = 6;

    /** Points that a drag leaves between opposite walls. */
    private static final double NARROWEST = 20;

    public static Optional<Wall> at(Editor editor, Vec2 point) {
        double reach = REACH / editor.camera().viewport().scale();
        return Arrays.stream(values())
                .filter(wall -> wall.seenIn(editor)
                        .filter(line -> line.grown(reach).contains(point))
                        .isPresent())
                .findFirst();
    }

    /** The part of it that is in view, as a box without thickness. */
    public Optional<Box> seenIn(Editor editor) {
        Walls walls = editor.scene().settings().walls();
        Box view = editor.camera().viewport().visible();
        double left = Math.max(walls.left(), view.left());
        double right = Math.min(walls.right(), view.right());
        double bottom = Math.max(walls.bottom(), view.bottom());
        double top = Math.min(walls.top(), view.top());
        double place = placeIn(walls);
        Box line = isUpright() ? new Box(place, bottom, place, top) : new Box(left, place, right, place);
        return Optional.of(line).filter(box -> !box.isEmpty() && box.overlaps(view));
    }

    /** Previews it moved from where it was when a drag began at a point. It stops short of the opposite wall. */
    public void drag(Editor editor, Vec2 from, Vec2 offset) {
        double gap = NARROWEST / editor.camera().viewport().scale();
        editor.preview("Move wall", scene -> {
            Walls walls = scene.settings().walls();
            Vec2 held = isUpright() ? new Vec2(placeIn(walls), from.y()) : new Vec2(from.x(), placeIn(walls));
            Vec2 to = editor.snapping().snapped(held.plus(offset));
            Walls moved = switch (this) {
                case LEFT -> walls.withLeft(Math.min(to.x(), walls.right() - gap));
                case RIGHT -> walls.withRight(Math.max(to.x(), walls.left() + gap));
                case BOTTOM -> walls.withBottom(Math.min(to.y(), walls.top() - gap));
                case TOP -> walls.withTop(Math.max(to.y(), walls.bottom() + gap));
            };
            return scene.withSettings(scene.settings().withWalls(moved));
        });
    }

    public boolean isUpright() {
        return this == LEFT || this == RIGHT;
    }

    private double placeIn(Walls walls) {
        return switch (this) {
            case LEFT -> walls.left();
            case RIGHT -> walls.right();
            case BOTTOM -> walls.bottom();
            case TOP -> walls.top();
        };
    }
}
