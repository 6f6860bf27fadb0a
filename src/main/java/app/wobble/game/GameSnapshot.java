package app.wobble.game;

import app.wobble.physics.state.Snapshot;

/** The whole state of one {@link Game} at one moment, to the bit. It lives in memory, and can be restored any number of times. */
public final class GameSnapshot {
    final Game game;
    final Snapshot state;

    GameSnapshot(Game game, Snapshot state) {
        this.game = game;
        this.state = state;
    }
}
