package app.wobble.game;

/** A wall of the room, as events, touches and rays name it: {@code left}, {@code right}, {@code bottom} or {@code top}. */
public final class WallHandle extends Handle {
    WallHandle(Game game, String side) {
        super(game, side);
        index = 0;
    }
}
