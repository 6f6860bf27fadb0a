package app.wobble.render;

/** The parts of a picture that can be shown or hidden. */
public enum Layer {
    PARTICLES,
    SPRINGS,
    /** The straight-edged skin that collides. */
    HULL,
    /** Lines at round distances, behind the scene. */
    GRID
}
