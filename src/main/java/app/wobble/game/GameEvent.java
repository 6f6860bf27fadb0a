package app.wobble.game;

import app.wobble.Internal;

/**
 * Something that happened in a step. A handle in it may be gone by now: removing a thing ends its touches and its stays in
 * zones, and gives those events in the next step.
 *
 * @param kind what happened
 * @param first a body; or the link, when one tears
 * @param second what the body met or left; for a tear, the same as {@code first}
 * @param speed m/s at which two things met, and 0 for the other kinds
 */
public record GameEvent(Kind kind, Handle first, Handle second, double speed) {
    /** A later release may add kinds. */
    public enum Kind {
        /** A body began to push on a body, an obstacle or a wall. */
        TOUCH,
        /** The two came apart again. */
        PART,
        /** A particle of a body came into a zone. */
        ENTER,
        /** The last one went out. */
        LEAVE,
        /** A body or a link tore under its load. */
        TEAR
    }

    @Internal
    public GameEvent {}

    /** Whether a thing is one of the two. */
    public boolean involves(Handle thing) {
        return first == thing || second == thing;
    }
}
