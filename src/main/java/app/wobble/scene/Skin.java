package app.wobble.scene;

/** What is drawn as a body's outline, and what other bodies hit besides its particles. A later release may add kinds. */
public enum Skin {
    /** No outline: only the particles collide. */
    NONE,
    /** The convex hull of the particles. */
    HULL,
    /** The particles in order, closed. */
    RING,
    /** The boundary of the cells, holes included. */
    CELLS,
    /** Each listed spring, as a rope or a net. */
    SPRINGS
}
